#pragma once

#include <QWidget>

#include <functional>

namespace diorama {

/// Sixteen numbered switches, one for each bit of a collision filter. They are named NAME.1 to NAME.16.
class BitGrid : public QWidget {
public:
    BitGrid(const QString& name, const std::function<void(int bit, bool set)>& toggled);

    void setBits(int bits);
};

} // namespace diorama
