#include "app/scatter/scatter_section.h"

#include "app/scatter/entry_list.h"
#include "app/scatter/scatter_selection.h"
#include "app/viewport/tool_bars.h"
#include "app/widgets/labels.h"
#include "app/widgets/section.h"
#include "core/bake/baker.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace diorama {
namespace {

class ScatterSection : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ScatterSection)

public:
    explicit ScatterSection(Workbench& workbench)
        : workbench_(workbench), summary_(new ElidedLabel),
          frames_(new Section(tr("Frames"), createFrameList(workbench))),
          avoid_(new Section(tr("Avoid"), createAvoidList(workbench)))
    {
        // Connected ahead of the forms, which read `scatters_`.
        connect(&workbench, &Workbench::currentChanged, this, &ScatterSection::followScene);
        connect(&workbench, &Workbench::sceneChanged, this, [this](const Changes& changes) {
            if (changes.selection || changes.tree)
                followSelection();
        });

        summary_->setObjectName("scatterSummary");
        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(10, 2, 6, 4);
        bar->setSpacing(0);
        bar->addWidget(summary_, 1);
        for (const char* id :
             {"scatter.selectOwner", "scatter.resetEdits", "scatter.reseed", "scatter.toSprites"})
            bar->addWidget(actionButton(workbench.action(id)));

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addLayout(bar);
        column->addWidget(frames_);
        PropertyForm* rule = ruleForm();
        for (const char* folded : {"scale", "phase", "depth"})
            rule->setExpanded(folded, false);
        avoid_->setExpanded(false);
        avoid_->setObjectName("avoid");
        column->addWidget(areaForm());
        column->addWidget(rule);
        column->addWidget(avoid_);
        setObjectName("scatterSection");
        hide();
    }

private:
    template <class Owner>
    PropertyForm* formFor(const std::function<Owner(const Scatter&)>& read,
                          const std::function<void(Scatter&, const std::function<void(Owner&)>&)>& write)
    {
        return sceneForm<Owner>(
            workbench_,
            {.count = [this](OpenScene&) { return scatters_.size(); },
             .read =
                 [this, read](OpenScene& open, std::size_t index) {
                     return std::optional(read(ruleOf(open.scene(), scatters_[index])));
                 },
             .write =
                 [this, write](OpenScene&, Scene& scene, const std::function<void(Owner&)>& change) {
                     for (const ObjectKey key : scatters_)
                         write(editRule(scene, key), change);
                 }});
    }

    PropertyForm* areaForm()
    {
        return formFor<ScatterArea>([](const Scatter& rule) { return rule.area; },
                                    [](Scatter& rule, const std::function<void(ScatterArea&)>& change) {
                                        const AreaShape before = rule.area.shape;
                                        change(rule.area);
                                        if (rule.area.shape != before)
                                            convertArea(rule.area, std::exchange(rule.area.shape, before));
                                    });
    }

    PropertyForm* ruleForm()
    {
        return formFor<Scatter>(
            [](const Scatter& rule) { return rule; },
            [](Scatter& rule, const std::function<void(Scatter&)>& change) { change(rule); });
    }

    void followScene(OpenScene* open)
    {
        disconnect(levelConnection_);
        if (open)
            levelConnection_ = connect(open, &OpenScene::levelChanged, this, &ScatterSection::showSummary);
        followSelection();
    }

    void followSelection()
    {
        const OpenScene* open = workbench_.current();
        scatters_ = open ? selectedScatters(*open) : std::vector<ObjectKey>{};
        const bool sole = open && soleScatter(*open) != kNoObject;
        for (QWidget* list : {frames_, avoid_})
            list->setVisible(sole && open->selection().instances().empty());
        setVisible(sole || !scatters_.empty());
        showSummary();
    }

    void showSummary()
    {
        const OpenScene* open = workbench_.current();
        if (!open || isHidden())
            return;
        std::size_t sprites = 0;
        std::size_t edits = 0;
        for (const ObjectKey key : scatters_.empty() ? std::vector{soleScatter(*open)} : scatters_) {
            sprites += open->baker().spriteCountOf(key);
            edits += ruleOf(open->scene(), key).edits.size();
        }
        const auto number = [](std::size_t count) {
            return QLocale().toString(static_cast<qulonglong>(count));
        };
        summary_->setText(edits == 0 ? tr("Sprites: %1").arg(number(sprites))
                                     : tr("Sprites: %1, edited: %2").arg(number(sprites), number(edits)));
    }

    Workbench& workbench_;
    std::vector<ObjectKey> scatters_;
    QLabel* summary_;
    Section* frames_;
    Section* avoid_;
    QMetaObject::Connection levelConnection_;
};

} // namespace

QWidget* createScatterSection(Workbench& workbench)
{
    return new ScatterSection(workbench);
}

} // namespace diorama
