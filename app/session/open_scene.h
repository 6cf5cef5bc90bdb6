#pragma once

#include "app/session/clock.h"
#include "app/session/frame_drag.h"
#include "core/edit/document.h"
#include "core/level/camera.h"

#include <QTimer>

namespace diorama {

class ArtLibrary;
class Baker;
struct TileView;
struct Level;

/// One tab: a document, its level, and how it is being looked at. The level is in step with the scene before
/// `changed` is emitted; large scatters follow in slices, each with a `levelChanged`.
class OpenScene : public QObject {
    Q_OBJECT

public:
    /// `baker` uses `art` and may already hold the scene, having been run in the background.
    OpenScene(Scene scene, QString path, std::shared_ptr<ArtLibrary> art, std::unique_ptr<Baker> baker = {});
    ~OpenScene() override;

    Document& document() { return document_; }
    const Scene& scene() const { return document_.scene(); }
    const Selection& selection() const { return document_.selection(); }
    const Baker& baker() const { return *baker_; }
    const Level& level() const;
    /// See `Baker::reveal`.
    void reveal(const TileView& view);
    const std::shared_ptr<ArtLibrary>& art() const { return art_; }
    Clock& clock() { return clock_; }

    /// One undo step.
    void edit(const QString& label, const std::function<void(Scene&)>& edit, std::uint64_t mergeKey = 0);
    /// Call when the library has read files again.
    void artChanged();

    /// Empty until first saved.
    const QString& path() const { return path_; }
    void setPath(const QString& path);

    /// Where new objects go. None only if the scene has no layers.
    LayerKey activeLayer() const { return activeLayer_; }
    void setActiveLayer(LayerKey layer);
    /// The top of the active layer, for use inside an edit. Adds a layer if there is none.
    Destination destination(Scene& scene) const;

    /// The viewport's. Its size is in device-independent pixels.
    const Camera& camera() const { return camera_; }
    void setCamera(const Camera& camera);

    /// What the stamp and the brush place.
    const std::vector<FrameChoice>& chosenFrames() const { return chosenFrames_; }
    void setChosenFrames(std::vector<FrameChoice> frames);

    /// While any is set, the viewport shows and picks only these. Never saved.
    struct Solo {
        std::vector<LayerKey> layers;
        Selection objects;
        bool empty() const { return layers.empty() && objects.empty(); }
    };
    const Solo& solo() const { return solo_; }
    void setSolo(Solo solo);

signals:
    void changed(const diorama::Changes& changes);
    void levelChanged();
    void pathChanged();
    void activeLayerChanged();
    void cameraChanged();
    void chosenFramesChanged();
    void soloChanged();
    /// Emit it to ask the viewport to bring the selection into view.
    void revealRequested();

private:
    void follow(const Changes& changes);
    void bakeSlice();

    Document document_;
    QString path_;
    std::shared_ptr<ArtLibrary> art_;
    std::unique_ptr<Baker> baker_;
    Clock clock_;
    QTimer sliceTimer_;
    LayerKey activeLayer_{};
    Camera camera_;
    std::vector<FrameChoice> chosenFrames_;
    Solo solo_;
};

} // namespace diorama
