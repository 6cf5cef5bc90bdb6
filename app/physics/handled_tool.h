#pragma once

#include "app/viewport/tool.h"

#include <memory>

namespace diorama {

/// A tool that makes something by dragging, wherever its handles do not take the pointer.
class HandledTool : public Tool {
public:
    explicit HandledTool(std::unique_ptr<Overlay> handles) : handles_(std::move(handles)) {}

    void paint(QPainter& painter, OpenScene& open) final
    {
        if (!isMaking())
            handles_->paint(painter, open);
        paintMaking(painter, open);
    }
    std::optional<QCursor> hover(OpenScene& open, const Pointer& pointer) final
    {
        const std::optional<QCursor> cursor = isMaking() ? std::nullopt : handles_->hover(open, pointer);
        hoverMaking(cursor ? std::nullopt : std::optional(pointer));
        return cursor ? cursor : Qt::CrossCursor;
    }
    void leave() final
    {
        handles_->leave();
        hoverMaking(std::nullopt);
    }
    bool press(OpenScene& open, const Pointer& pointer) final
    {
        onHandle_ = !isMaking() && handles_->press(open, pointer);
        if (!onHandle_)
            pressMaking(open, pointer);
        return true;
    }
    void drag(OpenScene& open, const Pointer& pointer) final
    {
        onHandle_ ? handles_->drag(open, pointer) : dragMaking(open, pointer);
    }
    void release(OpenScene& open, const Pointer& pointer) final
    {
        onHandle_ ? handles_->release(open, pointer) : releaseMaking(open, pointer);
    }
    void cancel() final
    {
        handles_->cancel();
        cancelMaking();
    }
    void deactivate() final { cancel(); }
    bool doubleClick(OpenScene& open, const Pointer& pointer) final
    {
        return !isMaking() && handles_->doubleClick(open, pointer);
    }
    bool keyPress(OpenScene& open, const QKeyEvent& event) final
    {
        return (!isMaking() && handles_->keyPress(open, event)) || keyMaking(open, event);
    }

protected:
    virtual bool isMaking() const = 0;
    virtual void paintMaking(QPainter& painter, OpenScene& open) = 0;
    /// Nothing while a handle has the pointer, or it is elsewhere.
    virtual void hoverMaking(const std::optional<Pointer>& pointer) = 0;
    virtual void pressMaking(OpenScene& open, const Pointer& pointer) = 0;
    virtual void dragMaking(OpenScene& open, const Pointer& pointer) = 0;
    virtual void releaseMaking(OpenScene& open, const Pointer& pointer) = 0;
    virtual void cancelMaking() = 0;
    virtual bool keyMaking(OpenScene&, const QKeyEvent&) { return false; }

private:
    std::unique_ptr<Overlay> handles_;
    bool onHandle_ = false;
};

} // namespace diorama
