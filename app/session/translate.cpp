#include "app/session/translate.h"

#include <QCoreApplication>

namespace diorama {
namespace {

std::string lookUp(const char* pattern)
{
    return QCoreApplication::translate("Text", pattern).toStdString();
}

} // namespace

QString translate(const Text& text)
{
    return QString::fromStdString(text.str(lookUp));
}

QString translate(const Error& error)
{
    return QString::fromStdString(error.str(lookUp));
}

} // namespace diorama
