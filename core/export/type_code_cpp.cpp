// The C++ half of type_code.h.

#include "core/export/code_text.h"
#include "core/export/entity_encoder.h"
#include "core/export/type_code.h"
#include "core/support/files.h"

namespace diorama {
namespace {

/// A longer default would slow the compiler. Entities still get it, from the level.
constexpr std::size_t kMostListedItems = 256;

/// By `FieldType`. An enum that is not known is its value's name.
constexpr std::array kCppTypes{"bool",
                               "int",
                               "double",
                               "::std::string",
                               "::diorama::game::Color",
                               "::std::string",
                               "::diorama::game::Vec2",
                               "::std::string",
                               "::diorama::game::Reference"};

std::string cppString(std::string_view text)
{
    const std::string literal = stringLiteral(text, ExportLanguage::Cpp);
    return text.find('\0') == std::string_view::npos
               ? literal
               : "{" + literal + ", " + std::to_string(text.size()) + "}";
}

std::string cppDouble(double number)
{
    const std::string digits = formatNumber(number);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

} // namespace

std::string TypeCode::cppType(const FieldValue& value, const Scope& scope) const
{
    const Scope* owner = value.type == FieldType::Enum ? ownerOfEnum(value.enumeration, scope) : nullptr;
    const std::string item =
        owner ? "::levels::" + owner->name + "::" + owner->enumIdentifiers.at(value.enumeration.str())
              : kCppTypes[static_cast<std::size_t>(value.type)];
    return value.list ? "::std::vector<" + item + ">" : item;
}

std::string TypeCode::cppItem(const FieldItem& item, Symbol enumeration, const Scope& scope) const
{
    switch (static_cast<FieldType>(item.index())) {
    case FieldType::Bool: return std::get<bool>(item) ? "true" : "false";
    case FieldType::Int: return std::to_string(std::get<std::int32_t>(item));
    case FieldType::Float: return cppDouble(std::get<double>(item));
    case FieldType::String: return cppString(std::get<std::string>(item));
    case FieldType::Color: {
        const Color color = std::get<Color>(item);
        return "{" + std::to_string(color.r) + ", " + std::to_string(color.g) + ", " +
               std::to_string(color.b) + ", " + std::to_string(color.a) + "}";
    }
    case FieldType::Enum: {
        const Scope* owner = ownerOfEnum(enumeration, scope);
        if (!owner)
            return cppString(std::get<EnumValue>(item).name.str());
        const Enum& values = *owner->enums.find(enumeration);
        const std::string type = cppType(FieldValue::of(item, enumeration), scope);
        return values.values.empty()
                   ? type + "{}"
                   : type + "::" + identifiersOf(values)[indexInEnum(values, std::get<EnumValue>(item).name)];
    }
    case FieldType::Point:
        return "{" + cppDouble(std::get<Point>(item).x) + ", " + cppDouble(std::get<Point>(item).y) + "}";
    case FieldType::File: {
        const std::string& path = std::get<FileValue>(item).path;
        return cppString(path.empty() ? path : relativePath(path, pathFromUtf8(job_.target.folder)));
    }
    case FieldType::Object: break;
    }
    return "{}";
}

std::string TypeCode::cppValue(const FieldValue& value, const Scope& scope) const
{
    if (!value.list)
        return cppItem(value.items.front(), value.enumeration, scope);
    std::string items;
    for (const FieldItem& item :
         value.items.size() <= kMostListedItems ? std::span(value.items) : std::span<const FieldItem>())
        items += (items.empty() ? "" : ", ") + cppItem(item, value.enumeration, scope);
    return "{" + items + "}";
}

std::string TypeCode::cppStruct(const std::string& name, const Scope& scope) const
{
    const std::vector<FieldDefinition>& fields = scope.types.find(name)->fields;
    const std::string& type = scope.typeIdentifiers.at(name);
    std::vector<std::string_view> names;
    std::ranges::transform(fields, std::back_inserter(names),
                           [](const FieldDefinition& field) -> std::string_view { return field.name.str(); });
    const std::vector<std::string> members = identifiers(names);

    std::string declarations;
    std::string reads;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const FieldDefinition& field = fields[index];
        declarations += "    " + cppType(field.initial, scope) + " " + members[index] + " = " +
                        cppValue(field.initial, scope) + ";" +
                        (field.help.empty() ? "\n" : " ///< " + commentText(field.help) + "\n");
        reads += "    entity.read(" + cppString(names[index]) + ", fields." + members[index] + ");\n";
    }
    const std::string qualified = "::levels::" + scope.name + "::" + type;
    return "struct " + type + " {\n" + declarations + "};\n\n" +
           "constexpr ::std::string_view entityTypeName(const " + qualified + "&)\n{\n    return " +
           cppString(name) + ";\n}\n\n" + "inline void readFields(const ::diorama::game::Entity&" +
           (fields.empty() ? "" : " entity") + ", " + qualified + "&" + (fields.empty() ? "" : " fields") +
           ")\n{\n" + reads + "}\n\n";
}

std::string TypeCode::cppHeader(const Scope& scope) const
{
    const Scope* parent = parentOf(scope);
    std::string code = "// Generated by Diorama from " + scope.origin +
                       ". Every export rewrites this file.\n" + "#pragma once\n\n#include " +
                       (parent ? "\"../" + parent->file + ".h\"" : "<diorama_entities.h>") +
                       "\n\nnamespace levels::" + scope.name + " {\n\n";
    if (parent)
        code += "using namespace ::levels::" + parent->name + ";\n\n";
    for (const auto& [name, enumeration] : scope.enums.byName) {
        code += "enum class " + scope.enumIdentifiers.at(name) + " {\n";
        for (const std::string& value : identifiersOf(enumeration))
            code += "    " + value + ",\n";
        code += "};\n\n";
    }
    for (const auto& type : scope.types.byName)
        code += cppStruct(type.first, scope);
    return code + "} // namespace levels::" + scope.name + "\n";
}

} // namespace diorama
