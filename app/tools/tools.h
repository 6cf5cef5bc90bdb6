#pragma once

// Each function adds one family of tools or commands to the editor.

#include "app/tools/tool_context.h"

namespace diorama {

class CanvasInput;

void addSelectCommands(const ToolContext& context);
/// Cut, copy, paste, duplicate and delete.
void addClipboardCommands(const ToolContext& context, CanvasInput& input);
/// Flip, turn, restack, group, and move to a layer.
void addObjectCommands(const ToolContext& context);
/// Align, distribute, arrange in a grid and randomise.
void addArrangeCommands(const ToolContext& context);
void addDepthSection(const ToolContext& context);
void addContextMenu(const ToolContext& context, CanvasInput& input, QWidget& canvas);
/// Select, move, rotate, scale, origin and stamp. Their options show commands from above.
void addTools(const ToolContext& context);

/// For `Command::enabled`.
bool hasSelection(OpenScene& open);
bool hasSelectedObjects(OpenScene& open);
/// One undo step that ends with what `edit` returns selected.
void editAndSelect(OpenScene& open, const QString& label, const std::function<Selection(Scene&)>& edit);

} // namespace diorama
