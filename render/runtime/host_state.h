#pragma once

#include "render/gl/device.h"

namespace diorama::gl {

/// Notes all the state that a draw may change, and puts it back when destroyed.
class HostState {
public:
    /// A level with few pages leaves most texture units alone.
    HostState(const Api& api, std::size_t pageCount);
    HostState(const HostState&) = delete;
    HostState& operator=(const HostState&) = delete;
    ~HostState();

    Name framebuffer() const { return framebuffer_; }
    const std::array<int, 4>& viewport() const { return viewport_; }

private:
    static constexpr std::array kUnpackSettings{kUnpackRowLength, kUnpackSkipRows, kUnpackSkipPixels,
                                                kUnpackAlignment};

    struct Unit {
        Name texture = 0;
        Name sampler = 0;
    };

    std::array<int, 4> numbers(Enum name) const;
    unsigned number(Enum name) const { return static_cast<unsigned>(numbers(name)[0]); }
    bool isUsed(int unit) const { return static_cast<std::size_t>(unit) < pageCount_ || unit >= kPageUnits; }

    const Api& api_;
    std::size_t pageCount_;
    Name framebuffer_;
    Name program_;
    Name vertexArray_;
    Name unpackBuffer_;
    Enum activeUnit_;
    Enum polygonMode_;
    std::array<Enum, 2> blendEquations_;
    std::array<Enum, 4> blendFactors_;
    std::array<int, 4> viewport_;
    std::array<int, 4> scissor_;
    std::array<int, 4> colorMask_;
    bool blends_;
    bool scissors_;
    std::array<float, 4> clearColor_{};
    std::array<bool, kDisabled.size()> enabled_{};
    std::array<int, kUnpackSettings.size()> unpacking_{};
    std::array<Unit, kOrderUnit + 1> units_{};
};

} // namespace diorama::gl
