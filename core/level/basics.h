#pragma once

#include <glm/vec2.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>

namespace diorama {

using Point = glm::dvec2;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// An axis-aligned box in pixels, y down. Empty until something is added.
struct Box {
    Point min{kInfinity};
    Point max{-kInfinity};

    bool empty() const { return min.x > max.x || min.y > max.y; }
    Point size() const { return max - min; }
    Point center() const { return (min + max) / 2.0; }
    bool contains(Point p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
    bool contains(const Box& box) const { return contains(box.min) && contains(box.max); }
    bool overlaps(const Box& box) const
    {
        return min.x <= box.max.x && box.min.x <= max.x && min.y <= box.max.y && box.min.y <= max.y;
    }
    Box grown(double margin) const { return {min - margin, max + margin}; }
    void add(Point p) { add(Box{p, p}); }
    void add(const Box& box)
    {
        min = {std::min(min.x, box.min.x), std::min(min.y, box.min.y)};
        max = {std::max(max.x, box.max.x), std::max(max.y, box.max.y)};
    }
    bool operator==(const Box&) const = default;
};

/// Not premultiplied.
struct Color {
    std::uint8_t r = 255, g = 255, b = 255, a = 255;
    bool operator==(const Color&) const = default;
};

enum class Blend : std::uint8_t { Normal, Add, Multiply, Screen };
enum class TintMode : std::uint8_t { Multiply, Fill, Add, Screen, Overlay, HardLight };
enum class TextureFilter : std::uint8_t { Linear, Nearest };

enum class LayerType : std::uint8_t {
    Gpu,  ///< Uploaded once.
    Batch ///< Streamed, for what a game changes every frame.
};

enum class LayerSort : std::uint8_t {
    Order, ///< As listed.
    Y      ///< By each sprite's foot.
};

/// What an animation can drive.
enum class Channel : std::uint8_t { X, Y, Rotation, ScaleX, ScaleY, Alpha, TintBlend, Bend };
inline constexpr int kChannelCount = 8;

enum class Corner : std::uint8_t { TopLeft, TopRight, BottomLeft, BottomRight };

/// From `Quad` on, each family has an in, an out and an in-out form. shaders/animation.glsl has the same
/// numbers.
enum class EaseFamily : std::uint8_t {
    None,
    Linear,
    Gravity,
    Stepped,
    Curve,
    Quad,
    Cubic,
    Quart,
    Quint,
    Sine,
    Expo,
    Circ,
    Back,
    Bounce,
    Smoothstep,
    Elastic
};
inline constexpr int kEaseFamilyCount = 16;

enum class EaseForm : std::uint8_t { In, Out, InOut };

struct Ease {
    EaseFamily family = EaseFamily::Linear;
    EaseForm form = EaseForm::In;
    bool operator==(const Ease&) const = default;
};

} // namespace diorama
