#include "render/framebuffer.h"

namespace diorama {
namespace {

/// Sizes are rounded up to this, so that an area which changes a little keeps its framebuffer.
constexpr int kPoolGrain = 32;

} // namespace

Framebuffer::Framebuffer(gl::Device& device, glm::ivec2 size, gl::Enum filter) : texture_(device), size_(size)
{
    if (!texture_.allocate(0, size.x, size.y, gl::kRgba8, nullptr))
        return;
    device.TexParameteri(gl::kTexture2d, gl::kTextureMinFilter, static_cast<int>(filter));
    device.TexParameteri(gl::kTexture2d, gl::kTextureMagFilter, static_cast<int>(filter));
    device.setTexture(0, 0);
    device.GenFramebuffers(1, &name_);
    device.setFramebuffer(name_);
    device.FramebufferTexture2D(gl::kDrawFramebuffer, gl::kColorAttachment0, gl::kTexture2d, texture_.name(),
                                0);
    usable_ = device.CheckFramebufferStatus(gl::kDrawFramebuffer) == gl::kFramebufferComplete;
    if (!usable_)
        device.fail("the GPU cannot draw into a picture of this size");
}

Framebuffer::~Framebuffer()
{
    if (name_ != 0)
        texture_.device().deleteFramebuffer(name_);
}

std::shared_ptr<const Framebuffer> FramebufferPool::lend(glm::ivec2 size)
{
    glm::ivec2 rounded;
    for (int axis = 0; axis < 2; ++axis)
        rounded[axis] = std::max(size[axis], std::min((size[axis] + kPoolGrain - 1) / kPoolGrain * kPoolGrain,
                                                      device_.maxTextureSize()));
    const std::size_t mostBytes = std::size_t{6} * rounded.x * rounded.y;
    Entry* best = nullptr;
    for (Entry& entry : entries_) {
        const Framebuffer& buffer = *entry.buffer;
        if (entry.buffer.use_count() == 1 && buffer.size().x >= size.x && buffer.size().y >= size.y &&
            buffer.bytes() <= (best ? best->buffer->bytes() - 1 : mostBytes))
            best = &entry;
    }
    if (!best) {
        auto buffer = std::make_shared<const Framebuffer>(device_, rounded);
        if (!buffer->usable())
            return nullptr;
        best = &entries_.emplace_back(Entry{std::move(buffer)});
    }
    best->idleDraws = 0;
    return best->buffer;
}

void FramebufferPool::age(int patience)
{
    for (Entry& entry : entries_)
        ++entry.idleDraws;
    std::erase_if(entries_, [&](const Entry& entry) { return entry.idleDraws > patience; });
}

std::size_t FramebufferPool::bytes() const
{
    std::size_t bytes = 0;
    for (const Entry& entry : entries_)
        bytes += entry.buffer->bytes();
    return bytes;
}

} // namespace diorama
