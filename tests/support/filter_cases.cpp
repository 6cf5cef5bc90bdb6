#include "tests/support/filter_cases.h"

#include "tests/support/filter_scenes.h"

#include <glm/glm.hpp>

#include <numbers>

namespace diorama::test {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

} // namespace

Plane displaced(const Plane& plane, const std::function<Point(Point)>& push)
{
    return plane.mapped([&](const Rgba&, Point at) { return plane.at(at + push(at)); });
}

const std::vector<FilterCase>& filterCases()
{
    static const std::vector<FilterCase> all{
        {"blur", R"({"type": "blur", "radius": 2})", [](const Plane& in) { return in.blurred(Point(2)); }},
        {"wide blur", R"({"type": "blur", "radius": 7})",
         [](const Plane& in) { return in.blurred(Point(7)); }},
        {"animated blur",
         R"({"type": "blur", "radius": {"base": 1, "amplitude": 12, "ease": "Quad.easeIn"}})",
         [](const Plane& in) { return in.blurred(Point(4)); }},
        {"glow", R"({"type": "glow", "radius": 4, "strength": 1.5, "inner": 1, "color": "#00ff00"})",
         [](const Plane& in) {
             return in.glowing(4, 1.5, 1, {0, 1, 0, 1});
         }},
        {"bloom", R"({"type": "bloom", "radius": 5, "strength": 0.8})",
         [](const Plane& in) { return in.blooming(5, 0.8, 0.5); }},
        {"shadow", R"({"type": "shadow", "offsetX": -9, "offsetY": 6.5, "radius": 2, "color": "#ff000099"})",
         [](const Plane& in) {
             return in.shadowed({-9, 6.5}, 2, {0.6, 0, 0, 0.6});
         }},
        {"outline", R"({"type": "outline", "width": 3, "color": "#ffffff"})",
         [](const Plane& in) { return in.outlined(3, Rgba(1)); }},
        {"colour",
         R"({"type": "color", "brightness": 0.9, "contrast": 1.3, "saturation": 0.6, "hue": 1, "tint": "#ffccff", "opacity": 0.8})",
         [](const Plane& in) {
             return in.mapped([](const Rgba& own, Point) {
                 return adjustedColor(own, 0.9, 1.3, 0.6, 1) * Rgba(1, 0.8, 1, 1) * 0.8;
             });
         }},
        {"vignette", R"({"type": "vignette", "radius": 0.1, "softness": 0.3, "strength": 0.9})",
         [](const Plane& in) {
             return in.mapped([](const Rgba& own, Point at) {
                 const double away =
                     glm::length(at / Point(FilterScenes::kSize) * 2.0 - 1.0) / std::sqrt(2.0);
                 return glm::mix(own, Rgba(0, 0, 0, own.a), 0.9 * glm::smoothstep(0.1, 0.4, away));
             });
         }},
        {"pixelate", R"({"type": "pixelate", "size": 9})",
         [](const Plane& in) { return in.pixelated(9, Point(0)); }},
        {"water", R"({"type": "displace", "amountX": 5, "amountY": 2, "size": 20})",
         [](const Plane& in) {
             return displaced(in, [](Point at) {
                 const Point p = at / 20.0;
                 return Point(3.5 * std::sin(kTurn * (p.y - 0.25)) +
                                  1.5 * std::sin(kTurn * (2.3 * p.y + 0.11 * p.x + 0.5)),
                              2 * std::sin(kTurn * (0.23 * p.x + 0.4 * p.y + 0.25)));
             });
         }},
        {"heat", R"({"type": "displace", "pattern": "heat", "amountX": 2, "amountY": 3, "size": 24})",
         [](const Plane& in) {
             return displaced(in, [](Point at) {
                 const Point p = at / 24.0;
                 return Point(
                     2 * std::sin(kTurn * (p.y + 0.5 + 0.3 * std::sin(kTurn * (0.7 * p.x + 0.25)))),
                     3 * std::sin(kTurn * (1.7 * p.y + 0.75 + 0.3 * std::sin(kTurn * (1.3 * p.x - 0.25)))));
             });
         }},
        {"displacement map",
         R"({"type": "displace", "pattern": "picture", "map": {"texture": "ramp"}, "amountX": 4, "amountY": 2, "size": 16})",
         [](const Plane& in) {
             return displaced(in, [](Point at) {
                 return std::fmod(at.x, 16) < 8 ? Point(4, -2) : Point(-4, 2) * (128 / 255.0);
             });
         }},
        {"picture mask",
         R"({"type": "mask", "picture": {"texture": "ramp"}, "offsetX": 62, "offsetY": 44, "scale": 16})",
         [](const Plane& in) {
             return in.mapped([](const Rgba& own, Point at) {
                 return own * (!Box{{46, 36}, {78, 52}}.contains(at) ? 0 : at.x < 62 ? 1 : 0.5);
             });
         }},
        {"layer mask",
         R"({"type": "mask", "picture": {"layer": "stencil"}, "use": "brightness", "invert": true})",
         [](const Plane& in) {
             return in.mapped([](const Rgba& own, Point at) {
                 return own * (Box{{50, 40}, {66, 90}}.contains(at) ? 0.4 : 1);
             });
         }},
    };
    return all;
}

} // namespace diorama::test
