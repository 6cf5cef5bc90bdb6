#pragma once

#include "app/entities/name_rows.h"
#include "core/entities/entity_types.h"

namespace diorama {

class OpenScene;

/// Edits the values of one of a scene's enums.
class EnumPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(EnumPage)

public:
    explicit EnumPage(OpenScene& open);

    void showEnum(const std::string& name);

private:
    void edit(const QString& label, const std::function<void(std::vector<Symbol>&)>& change);
    void add();

    OpenScene& open_;
    std::string name_;
    std::vector<Symbol> values_;
    NameRows* rows_;
};

} // namespace diorama
