#pragma once

#include <QTemporaryDir>

namespace diorama::test {

/// While it lives, this program and those that it starts write one and a half as "1,5". It builds the locale
/// itself, so the system need not have it.
class GermanLocale {
public:
    GermanLocale();
    ~GermanLocale();

    bool active() const;

private:
    QTemporaryDir folder_;
    QByteArray oldVariable_;
    std::string oldLocale_;
};

} // namespace diorama::test
