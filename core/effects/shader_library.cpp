#include "core/effects/shader_library.h"

#include "core/effects/builtin_filters.h"
#include "core/support/files.h"

namespace diorama {
namespace {

constexpr std::uintmax_t kMaxShaderBytes = 256 << 10;

} // namespace

ShaderLibrary::Entry ShaderLibrary::read(const Key& key, std::shared_ptr<const ShaderCode> lastGood)
{
    Entry entry{FileStamp::of(pathFromUtf8(key.first)), {std::move(lastGood)}};
    Result<ShaderCode> code =
        readFile(entry.stamp.path, kMaxShaderBytes).and_then([&](const std::string& text) {
            return assembleShader(text, key.second);
        });
    if (const Result<> checked = code ? checkShader(*code, key.second) : fail(code.error()); !checked) {
        entry.shader.problem = checked.error();
        entry.shader.problem->file = key.first;
    } else {
        entry.shader.code = std::make_shared<const ShaderCode>(std::move(*code));
    }
    return entry;
}

LoadedShader ShaderLibrary::shaderOf(const Filter& filter, ShaderUse use)
{
    if (filter.shader.empty()) {
        const BuiltinFilter* builtin = use == ShaderUse::Filter ? findBuiltinFilter(filter.type) : nullptr;
        return builtin ? LoadedShader{builtin->code}
                       : LoadedShader{.problem = Error{.message = Text::tr("this names no shader file")}};
    }
    const Key key{filter.shader, use};
    const std::lock_guard lock(mutex_);
    const auto known = entries_.find(key);
    return (known != entries_.end() ? known : entries_.emplace(key, read(key, nullptr)).first)->second.shader;
}

bool ShaderLibrary::refresh()
{
    std::unique_lock lock(mutex_);
    const std::map<Key, Entry> known = entries_;
    lock.unlock();
    bool changed = false;
    for (const auto& [key, entry] : known) {
        if (FileStamp::of(entry.stamp.path) == entry.stamp)
            continue;
        Entry fresh = read(key, entry.shader.code);
        const std::lock_guard writing(mutex_);
        entries_[key] = std::move(fresh);
        changed = true;
    }
    return changed;
}

void ShaderLibrary::addFiles(std::set<std::filesystem::path>& files) const
{
    const std::lock_guard lock(mutex_);
    for (const auto& [key, entry] : entries_)
        files.insert(entry.stamp.path);
}

} // namespace diorama
