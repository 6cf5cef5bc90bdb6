// The part of phaser_settings.h that reads user properties.

#include "core/import/phaser/phaser_settings.h"

namespace diorama {

PhaserFields::PhaserFields(const PhaserProject& project, SceneSettings& scene, const SourceNode& file)
    : project_(project), scene_(scene)
{
    addLabels(file["displayList"]);
}

void PhaserFields::addLabels(const SourceNode& list)
{
    for (const SourceNode& object : list) {
        idOfLabel_.emplace(object["label"].text(), idFromText(object["id"].view()));
        addLabels(object["list"]);
    }
}

std::vector<SourceNode> PhaserFields::propertiesOf(const PhaserObject& source) const
{
    std::vector<SourceNode> properties;
    for (auto link = source.chain().rbegin(); link != source.chain().rend(); ++link) {
        for (const SourceNode& property : project_.prefab((*link)["prefabId"].text())["prefabProperties"])
            properties.push_back(property);
    }
    return properties;
}

FieldValue PhaserFields::valueOf(const SourceNode& property, const std::string& owner,
                                 const SourceNode& value, const Reporter& reporter)
{
    const std::string_view type = property["type"]["id"].view();
    if (type == "number")
        return FieldValue::of(value.number(0, -1e300, 1e300));
    if (type == "boolean")
        return FieldValue::of(value.flag());
    if (type == "color")
        return FieldValue::of(parseCssColor(value.view()).value_or(Color()));
    if (type == "object-var") {
        const auto found = idOfLabel_.find(value.text());
        return FieldValue::of(ObjectReference{found == idOfLabel_.end() ? ObjectId{} : found->second});
    }
    if (type == "option") {
        FieldValue options = FieldValue::blank(FieldType::Enum, true, owner + "." + property["name"].text());
        for (const SourceNode& option : property["type"]["options"])
            options.items.emplace_back(EnumValue{option.text()});
        options.items.emplace_back(EnumValue{property["defValue"].text()});
        declareEnumValues(scene_, options);
        // The enum may be a prefab's, which this scene cannot add to.
        const FieldItem chosen = EnumValue{value.text()};
        if (std::ranges::find(options.items, chosen) != options.items.end())
            return FieldValue::of(chosen, options.enumeration);
        reporter.note(Text::tr("the property %1 takes its default: %2 is not one of its options")
                          .arg(quoteForMessage(property["name"].view()))
                          .arg(quoteForMessage(value.text())));
        return FieldValue::of(options.items.back(), options.enumeration);
    }
    if (value["key"])
        return FieldValue::of(value["key"].text() + (value["frame"] ? "/" + value["frame"].text() : ""));
    return FieldValue::of(value.text());
}

Symbol PhaserFields::declareType(const SourceNode& prefab, const Reporter& reporter)
{
    std::vector<SourceNode> properties = propertiesOf({project_, prefabObjectOf(prefab)});
    for (const SourceNode& property : prefab["prefabProperties"])
        properties.push_back(property);
    EntityType type;
    for (const SourceNode& property : properties) {
        const Symbol name = property["name"].text();
        if (name.empty() || type.find(name) || type.fields.size() >= kMaxFields)
            continue;
        FieldValue initial = valueOf(property, stemOf(property.file()), property["defValue"], reporter);
        if (initial.type == FieldType::Object)
            initial = FieldValue::blank(FieldType::Object);
        type.fields.push_back({name, std::move(initial), property["tooltip"].text()});
    }
    if (type.fields.empty())
        return {};
    scene_.parts.edit<EntityTypes>().byName[stemOf(prefab.file())] = std::move(type);
    return stemOf(prefab.file());
}

void PhaserFields::apply(const PhaserObject& source, Object& object, const Reporter& reporter)
{
    Fields fields = object.details->parts.get<Fields>();
    for (const SourceNode& property : propertiesOf(source)) {
        if (const SourceNode value = source.own(property["name"].text()))
            fields.set(property["name"].view(), valueOf(property, stemOf(property.file()), value, reporter));
    }
    for (const SourceNode& link : source.chain()) {
        const bool own = link.listKey() == source.node().listKey();
        for (const SourceNode& entry : link["components"]) {
            const std::string name = entry.text();
            const SourceNode component = project_.component(name);
            if (own) {
                fields.set(name, FieldValue::of(true));
                reporter.note(
                    component ? Text::tr("the code of the component %1 is left out; its settings are fields")
                                    .arg(name)
                              : Text::tr("the component %1 cannot be found").arg(name));
            }
            for (const SourceNode& property : component["properties"]) {
                const std::string key = name + "." + property["name"].text();
                if (const SourceNode value = source.own(key); value || own)
                    fields.set(key, valueOf(property, name, value ? value : property["defValue"], reporter));
            }
        }
    }
    settleFields(scene_, fields, reporter);
    setFields(object.details.edit().parts, std::move(fields));
}

} // namespace diorama
