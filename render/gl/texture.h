#pragma once

#include "render/gl/device.h"

namespace diorama::gl {

/// Owns a 2D texture, which it makes on first use: clamped, unfiltered and without mipmaps.
class Texture {
public:
    explicit Texture(Device& device) : device_(device) {}
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    /// Sets its size and format, and its pixels unless null. False, with the device's failure set, if the GPU
    /// cannot hold it.
    bool allocate(int unit, int width, int height, Enum internalFormat, const void* pixels);
    void bind(int unit) const { device_.setTexture(unit, name_); }
    /// Binds it for calls that change it.
    void edit(int unit);
    Name name() const { return name_; }
    Device& device() const { return device_; }

private:
    Device& device_;
    Name name_ = 0;
};

/// An array of floats that a shader reads with `texelFetch`, wrapped into rows.
class FloatTexture {
public:
    /// `channels` is 1 or 4.
    FloatTexture(Device& device, int unit, int channels, std::size_t rowTexels)
        : texture_(device), unit_(unit), channels_(channels), rowTexels_(rowTexels)
    {
    }

    /// Makes room for `texels`. True if that lost the contents.
    bool reserve(std::size_t texels);
    /// Returns the bytes sent.
    std::size_t write(std::size_t firstTexel, std::size_t texels, const void* floats);
    void bind() const { texture_.bind(unit_); }
    /// False if the GPU had no room.
    bool holds(std::size_t texels) const { return capacity_ >= texels; }
    std::size_t bytes() const { return capacity_ * channels_ * sizeof(float); }

private:
    Texture texture_;
    int unit_;
    int channels_;
    std::size_t rowTexels_;
    std::size_t capacity_ = 0;
};

} // namespace diorama::gl
