#pragma once

#include "app/widgets/arithmetic.h"
#include "app/widgets/edit_phase.h"
#include "core/motion/lanes.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;

namespace diorama {

class EasePicker;
class MotionEditor;
class NumberField;

/// One row of fields for the active lane, or for its active key. They are named "curves.duration" and so on.
class TrackFields : public QWidget {
    Q_OBJECT

public:
    explicit TrackFields(MotionEditor& editor, QWidget* parent = nullptr);

private:
    /// A number of a track. `key` is the active key, where the row is one of a key's.
    struct Number {
        QString name;
        QString label;
        QString help;
        Range range;
        std::optional<Unit> unit; ///< Unset takes the channel's.
        bool whole = false;
        bool ofKey = false;
        std::function<std::optional<double>(const Trace&, std::size_t key)> get;
        std::function<void(Track&, std::size_t key, double)> set;
    };
    struct Field {
        Number number;
        Unit unit{};
        QLabel* label = nullptr;
        NumberField* editor = nullptr;
    };

    static std::vector<Number> numbers();
    void addField(const Number& number, Unit unit);
    void connectPicker(EasePicker* picker, const std::function<void(Ease, EditPhase)>& apply);
    void editNumber(const Number& number, NumberChange change, EditPhase phase);
    /// The lead's new keys go to every track of the lane.
    void editKey(const QString& label, EditPhase phase,
                 const std::function<void(Track&, std::size_t key)>& edit);
    void refresh();
    void refresh(const Field& field, const Lane& lane);

    MotionEditor& editor_;
    QBoxLayout* row_;
    QLabel* keyTitle_;
    EasePicker* ease_;
    EasePicker* keyEase_;
    QComboBox* repeat_;
    QWidget* toKeys_;
    std::vector<Field> fields_;
    std::optional<Track> gestureStart_;
};

} // namespace diorama
