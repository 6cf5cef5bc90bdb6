#include "app/headless/studio.h"

namespace diorama {

Error drawingError(const std::string& reason)
{
    return {.message = Text::tr("cannot draw: %1").arg(reason)};
}

Result<std::unique_ptr<Studio>> Studio::create(int width, int height)
{
    Result<std::unique_ptr<HeadlessContext>> context = HeadlessContext::create();
    if (!context)
        return fail(context.error());
    auto studio = std::make_unique<Studio>(std::move(*context), width, height);
    if (!studio->offscreen_.failure().empty())
        return fail(drawingError(studio->offscreen_.failure()));
    return studio;
}

Studio::Studio(std::unique_ptr<HeadlessContext> context, int width, int height)
    : context_(std::move(context)), offscreen_(context_->loader(), width, height),
      renderer_(context_->loader())
{
}

Result<> Studio::draw(const Level& level, const Camera& camera, double time, const DrawOptions& options)
{
    if (!renderer_.draw(level, camera, time, offscreen_.target(), options))
        return fail(drawingError(renderer_.failure()));
    offscreen_.finish();
    return {};
}

Picture Studio::picture() const
{
    Picture picture{offscreen_.target().width, offscreen_.target().height, offscreen_.pixels()};
    unpremultiply(picture);
    return picture;
}

} // namespace diorama
