#include "tests/support/german_locale.h"

#include <QProcess>

#include <clocale>

namespace diorama::test {

GermanLocale::GermanLocale() : oldVariable_(qgetenv("LC_ALL")), oldLocale_(std::setlocale(LC_ALL, nullptr))
{
    QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", folder_.filePath("de_DE.UTF-8")});
    qputenv("LOCPATH", folder_.path().toLocal8Bit());
    qputenv("LC_ALL", "de_DE.UTF-8");
    std::setlocale(LC_ALL, "");
}

GermanLocale::~GermanLocale()
{
    qunsetenv("LOCPATH");
    qputenv("LC_ALL", oldVariable_);
    std::setlocale(LC_ALL, oldLocale_.c_str());
}

bool GermanLocale::active() const
{
    return folder_.isValid() && *std::localeconv()->decimal_point == ',';
}

} // namespace diorama::test
