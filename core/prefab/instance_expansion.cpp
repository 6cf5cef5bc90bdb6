// From an instance's overrides to its objects.

#include "core/prefab/instance.h"
#include "core/prefab/member_ids.h"

namespace diorama {
namespace {

/// Up to this many instances change their shape one by one. For more, their layers are listed afresh.
constexpr std::size_t kFewInstances = 64;

struct Row {
    Scene::Arranged place;
    bool added = false; ///< It brings its descendants.
};
using Plans = std::unordered_map<ObjectKey, std::vector<Row>>;

/// The tree of one instance. An item is a node, or an added object counted on from the nodes.
class Expansion {
public:
    Expansion(Scene& scene, const Instance& instance, const std::shared_ptr<const Prefab>& prefab)
        : scene_(scene), instance_(instance), prefab_(*prefab),
          objects_(givenObjects(prefab, scene.object(instance.key))),
          items_(objects_.size() + instance.added.size())
    {
    }

    /// Writes the objects, and returns the rows that should follow the instance's own.
    std::vector<Row> run()
    {
        applyOverrides();
        arrange();
        const ObjectId inverse = inverseOf(objects_.front().details->id);
        for (const ObjectKey key : instance_.members) {
            if (const std::optional<std::uint32_t> node = nodeFor(prefab_, inverse, scene_.object(key)))
                items_[*node].key = key;
        }
        scene_.edit(instance_.key) = std::move(objects_.front());
        addChildren(0, instance_.key);
        // What was added to a member that has gone stays with the instance.
        for (std::size_t item = objects_.size(); item < items_.size(); ++item)
            add(item, instance_.key);
        return std::move(rows_);
    }

private:
    struct Item {
        ObjectKey key{};
        bool ordered = false; ///< An override says where it stands.
        bool done = false;    ///< Or removed.
        std::vector<std::size_t> children;
    };

    std::optional<std::size_t> nodeAt(const IdPath& path) const
    {
        const auto found = prefab_.nodeOf.find(path.empty() ? prefab_.rootId : idOfPath(path));
        return found == prefab_.nodeOf.end() ? std::nullopt : std::optional<std::size_t>(found->second);
    }

    void applyOverrides()
    {
        Overrides unused;
        for (const MemberOverride& change : instance_.overrides.members) {
            const std::optional<std::size_t> node = nodeAt(change.path);
            if (change.empty())
                continue;
            if (!node || prefab_.problem) {
                for (std::size_t index = 0; node && index < change.properties.size(); ++index)
                    applyOverride(objects_.front(), change.properties[index]);
                unused.members.push_back(change);
                continue;
            }
            if (MemberOverride refused = applyOverride(objects_[*node], change); !refused.empty())
                unused.members.push_back(std::move(refused));
            items_[*node].done |= change.removed;
            if (objects_[*node].type == ObjectType::Group)
                order(*node, change.order);
        }
        if (!unused.members.empty())
            objects_.front().details.edit().parts.edit<PrefabLink>().unused =
                std::make_shared<const Overrides>(std::move(unused));
    }

    void order(std::size_t parent, std::span<const ChildName> children)
    {
        for (const ChildName& child : children) {
            const std::size_t item =
                child.member.empty() ? objects_.size() + child.added : nodeAt(child.member).value_or(0);
            if (item > 0 && item < items_.size() && !std::exchange(items_[item].ordered, true))
                items_[parent].children.push_back(item);
        }
    }

    /// A member that no override places follows the sibling that it follows in the prefab.
    void arrange()
    {
        std::vector<std::size_t> next(objects_.size());
        for (std::size_t node = 1; node < objects_.size(); ++node) {
            const std::size_t parent = prefab_.nodes[node].parent;
            std::vector<std::size_t>& siblings = items_[parent].children;
            if (!items_[node].ordered)
                siblings.insert(siblings.begin() + static_cast<std::ptrdiff_t>(next[parent]++), node);
            else if (const auto place = std::ranges::find(siblings, node); place != siblings.end())
                next[parent] = static_cast<std::size_t>(place - siblings.begin()) + 1;
        }
    }

    void addChildren(std::size_t item, ObjectKey key)
    {
        if (++depth_ <= kMaxGroupDepth) {
            for (const std::size_t child : items_[item].children)
                add(child, key);
        }
        --depth_;
    }

    void add(std::size_t item, ObjectKey parent)
    {
        if (std::exchange(items_[item].done, true))
            return;
        if (item >= objects_.size()) {
            rows_.push_back({{instance_.added[item - objects_.size()], parent}, true});
            return;
        }
        ObjectKey key = items_[item].key;
        if (key == kNoObject)
            key = scene_.create(std::move(objects_[item]));
        else if (linkOf(objects_[item]) || scene_.object(key) != objects_[item])
            scene_.edit(key) = std::move(objects_[item]);
        rows_.push_back({{key, parent}});
        addChildren(item, key);
    }

    Scene& scene_;
    const Instance& instance_;
    const Prefab& prefab_;
    std::vector<Object> objects_;
    std::vector<Item> items_;
    std::vector<Row> rows_;
    int depth_ = 0;
};

bool standsAsPlanned(const Scene& scene, const Instance& instance, std::span<const Row> rows)
{
    const auto present = std::ranges::count_if(
        instance.members, [&](ObjectKey key) { return key != kNoObject && key != instance.key; });
    std::int64_t order = -1;
    return rows.size() == instance.added.size() + static_cast<std::size_t>(present) &&
           std::ranges::all_of(rows, [&](const Row& row) {
               const Placement& at = scene.placement(row.place.key);
               return at.parent == row.place.parent && std::exchange(order, at.order) < at.order;
           });
}

/// Lists whole trees as they should stand, using up the plans of the instances in them.
void list(const Scene& scene, std::span<const ObjectKey> keys, Plans& plans,
          std::vector<Scene::Arranged>& out)
{
    for (std::size_t index = 0; index < keys.size();) {
        const ObjectKey key = keys[index++];
        out.push_back({key, scene.placement(key).parent});
        const auto plan =
            scene.object(key).type == ObjectType::Group ? plans.extract(key) : Plans::node_type();
        if (!plan)
            continue;
        while (index < keys.size() && scene.isInside(keys[index], key))
            ++index;
        for (const Row& row : plan.mapped()) {
            const std::size_t first = out.size();
            if (row.added)
                list(scene, scene.withDescendants({&row.place.key, 1}), plans, out);
            else
                out.emplace_back();
            out[first] = row.place;
        }
    }
}

void rearrange(Scene& scene, LayerKey layer, std::size_t from, std::size_t to, Plans& plans)
{
    const std::size_t before = plans.size();
    std::vector<Scene::Arranged> arranged;
    list(scene, scene.findLayer(layer)->objects.slice(from, to), plans, arranged);
    if (plans.size() < before)
        scene.rearrange(layer, from, to, arranged);
}

} // namespace

void expandInstances(Scene& scene, std::span<const Instance> instances)
{
    Plans plans;
    for (const Instance& instance : instances) {
        std::shared_ptr<const Prefab> prefab = instance.prefab;
        if (scene.depthOf(instance.key) + prefab->depth > kMaxGroupDepth) {
            prefab = brokenPrefab(
                prefab->file, {prefab->file,
                               {},
                               Text::tr("groups nested deeper than the limit of %1").arg(kMaxGroupDepth)});
        }
        std::vector<Row> rows = Expansion(scene, instance, prefab).run();
        if (!standsAsPlanned(scene, instance, rows))
            plans[instance.key] = std::move(rows);
    }
    for (std::size_t index = 0; index < scene.layers().size() && plans.size() > kFewInstances; ++index)
        rearrange(scene, scene.layers()[index].key, 0, scene.layers()[index].objects.size(), plans);
    for (const Instance& instance : instances) {
        if (const ObjectKey key = instance.key; plans.contains(key))
            rearrange(scene, scene.placement(key).layer, scene.rowOf(key), scene.rowAfter(key), plans);
    }
}

} // namespace diorama
