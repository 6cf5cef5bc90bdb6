#include "core/export/phaser/entities.h"

#include "core/export/entity_encoder.h"
#include "core/level/checksum.h"
#include "core/support/files.h"

namespace diorama::phaser {
namespace {

class EntityWriter {
public:
    EntityWriter(JsonWriter& out, const EntityTable& table, const Conversion& conversion)
        : out_(out), table_(table), conversion_(conversion)
    {
    }

    void write(const EntityEntry& entity)
    {
        const LevelNames& names = conversion_.extras.names;
        out_.beginObject();
        writeName("type", entity.type);
        writeName("name", entity.name);
        if (entity.id != 0)
            out_.key("id").string(hexadecimal(entity.id));
        out_.key("x").number(entity.x);
        out_.key("y").number(entity.y);
        if (entity.owner != EntityOwner::Scene)
            out_.key("layer").number(entity.layer);
        if (entity.owner == EntityOwner::Sprite)
            out_.key("sprite").number(conversion_.layers[entity.layer].indexOfSlot[entity.handle]);
        if (entity.owner == EntityOwner::Group)
            out_.key("group").number(
                static_cast<double>(&names.entries[entity.handle] - names.all(NameKind::Group).data()));
        out_.key("fields").beginObject();
        for (const FieldEntry& field :
             std::span(table_.fields).subspan(entity.fields.first, entity.fields.count))
            writeField(field, entity);
        out_.end();
        out_.end();
    }

private:
    void writeName(const char* key, Slice name)
    {
        if (name.count > 0)
            out_.key(key).string(table_.textOf(name));
    }

    void writeField(const FieldEntry& field, const EntityEntry& entity)
    {
        out_.key(table_.textOf(field.name));
        if (field.list != 0)
            out_.beginArray();
        for (const ItemEntry& item : std::span(table_.items).subspan(field.items.first, field.items.count))
            writeItem(field.type, item, entity);
        if (field.list != 0)
            out_.end();
    }

    void writeItem(FieldKind kind, const ItemEntry& item, const EntityEntry& entity)
    {
        if (kind == FieldKind::Bool)
            return out_.flag(item.x != 0);
        if (kind == FieldKind::Int || kind == FieldKind::Float)
            return out_.number(item.x);
        if (kind == FieldKind::String || kind == FieldKind::Enum || kind == FieldKind::File)
            return out_.string(table_.textOf(item.text));
        if (kind == FieldKind::Object && item.x == 0 && item.y == 0)
            return out_.null();
        out_.beginObject();
        if (kind == FieldKind::Point) {
            out_.key("x").number(entity.x + item.x);
            out_.key("y").number(entity.y + item.y);
        } else if (kind == FieldKind::Color) {
            int shift = 32;
            for (const char* key : {"r", "g", "b", "a"})
                out_.key(key).number(static_cast<std::uint32_t>(item.x) >> (shift -= 8) & 255);
        } else {
            out_.key("id").string(
                hexadecimal(static_cast<std::uint64_t>(item.x) << 32 | static_cast<std::uint64_t>(item.y)));
            writeName("scene", item.text);
        }
        out_.end();
    }

    JsonWriter& out_;
    const EntityTable& table_;
    const Conversion& conversion_;
};

} // namespace

void writeEntities(JsonWriter& out, const ExportJob& job, const Conversion& conversion)
{
    EntityEncoder encoder(job.scene, pathFromUtf8(job.target.folder));
    encoder.addPlaced(job.baker, conversion.extras.names);
    if (encoder.table().entities.empty())
        return;
    EntityWriter writer(out, encoder.table(), conversion);
    out.key("entities").beginArray();
    for (const EntityEntry& entity : encoder.table().entities)
        writer.write(entity);
    out.end();
}

} // namespace diorama::phaser
