#pragma once

namespace diorama {

class PropertyForm;
class Workbench;

/// The selected objects and scatter instances.
PropertyForm* selectionForm(Workbench& workbench);
/// These two have no rows while anything is selected.
PropertyForm* layerForm(Workbench& workbench);
PropertyForm* viewForm(Workbench& workbench);

} // namespace diorama
