#include "core/bake/effects/effect_cycles.h"

#include "core/io/json_cursor.h"
#include "core/level/blocks.h"
#include "core/level/scope_pieces.h"

namespace diorama {
namespace {

/// Its nodes are the scopes, then the layers, then the drawn textures.
class NeedGraph {
public:
    explicit NeedGraph(EffectsDraft& draft)
        : draft_(draft), effects_(draft.effects), firstLayer_(static_cast<int>(effects_.scopes.size())),
          firstTexture_(firstLayer_ + static_cast<int>(effects_.layers.size())),
          needs_(firstTexture_ + effects_.textures.size()), marks_(needs_.size())
    {
        for (int scope = 1; scope < firstLayer_; ++scope)
            addScope(scope);
        for (int node = firstTexture_; const DrawnTexture& texture : effects_.textures) {
            for (int layer = texture.firstLayer; layer <= texture.lastLayer; ++layer)
                needs_[node].insert(nodeOf(layer, texture.scope));
            ++node;
        }
        const Scene& scene = draft.state.scene;
        for (const ObjectKey key : draft.objects.showingDrawn) {
            needFrame(nodeOf(scene.layerIndex(scene.placement(key).layer), draft.scopeAround(key)),
                      draft.state.encoder.frame(textureShownBy(scene, key), {}));
        }
    }

    void search()
    {
        // Textures first, so that a chain starts with one where it can.
        for (auto node = static_cast<int>(needs_.size()) - 1; node > 0; --node)
            visit(node);
    }

private:
    enum class Mark : std::uint8_t { New, Open, Done };

    /// A layer's own scopes are one with the layer.
    int nodeOf(int layer, int scope) const
    {
        return scope >= 0 && effects_.scopes[scope].kind == ScopeKind::Object ? scope : firstLayer_ + layer;
    }

    void needFrame(int node, Address frame)
    {
        const int texture =
            frame == 0 ? -1 : drawnTextureOn(effects_, pageOfFrame(draft_.state.level.table, frame));
        if (texture >= 0)
            needs_[node].insert(firstTexture_ + texture);
    }

    void addScope(int index)
    {
        const Scope& scope = effects_.scopes[index];
        const int node = nodeOf(scope.layer, index);
        if (scope.kind == ScopeKind::Object && scope.withheld == 0)
            needs_[nodeOf(scope.layer, scope.parent)].insert(node);
        for (const std::uint32_t filter : sliceOf(effects_.order, scope.filters)) {
            for (const FilterInput& input : sliceOf(effects_.inputs, effects_.filters[filter].inputs)) {
                needFrame(node, input.frame);
                if (input.layer >= 0)
                    needs_[node].insert(nodeOf(input.layer, input.scope));
            }
        }
    }

    void visit(int node)
    {
        if (marks_[node] == Mark::Open)
            report({std::ranges::find(path_, node), path_.end()});
        if (marks_[node] != Mark::New)
            return;
        if (std::ssize(path_) == kMaxEffectDepth) {
            if (!std::exchange(tooDeep_, true))
                reportAt(
                    node,
                    Text::tr("this is drawn through over %1 groups, masks and textures, one within another")
                        .arg(kMaxEffectDepth));
            return;
        }
        marks_[node] = Mark::Open;
        path_.push_back(node);
        for (const int next : needs_[node])
            visit(next);
        path_.pop_back();
        marks_[node] = Mark::Done;
    }

    std::string nameOf(int node) const
    {
        return std::string(node >= firstTexture_
                               ? effects_.textOf(effects_.textures[node - firstTexture_].name)
                           : node >= firstLayer_ ? draft_.state.level.layers[node - firstLayer_].name
                                                 : effects_.textOf(effects_.scopes[node].name));
    }

    Text describe(int node) const
    {
        if (node < firstLayer_ && nameOf(node).empty())
            return Text::tr("an object without a name");
        return (node >= firstTexture_ ? Text::tr("texture %1")
                : node >= firstLayer_ ? Text::tr("layer %1")
                                      : Text::tr("object %1"))
            .arg(quoteForMessage(nameOf(node)));
    }

    void report(const std::vector<int>& cycle)
    {
        Text chain = describe(cycle.front());
        for (std::size_t index = 1; index <= cycle.size(); ++index)
            chain = Text::tr("%1 > %2").arg(chain).arg(describe(cycle[index % cycle.size()]));
        reportAt(cycle.front(), Text::tr("this needs its own picture in order to be drawn: %1").arg(chain));
    }

    void reportAt(int node, Text message)
    {
        if (node < firstLayer_)
            return draft_.report(node, "/filters", std::move(message));
        const bool texture = node >= firstTexture_;
        const std::string path = texture ? "/textures" + pointerStep(nameOf(node)) + "/draws"
                                         : "/layers/" + std::to_string(node - firstLayer_);
        draft_.problems.push_back({{}, {.path = path, .message = std::move(message)}});
    }

    EffectsDraft& draft_;
    const Effects& effects_;
    int firstLayer_;
    int firstTexture_;
    std::vector<std::set<int>> needs_;
    std::vector<Mark> marks_;
    std::vector<int> path_;
    bool tooDeep_ = false;
};

} // namespace

void reportCycles(EffectsDraft& draft)
{
    NeedGraph(draft).search();
}

} // namespace diorama
