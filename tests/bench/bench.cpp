#include "tests/bench/bench.h"

#include <QProcess>

namespace diorama::bench {
namespace {

constexpr int kProgramTimeoutMs = 20 * 60 * 1000;

QString rounded(double value)
{
    return QString::number(value, 'f', value >= 100 ? 0 : (value >= 10 ? 1 : 2));
}

QString cells(const QString& what, double value, const QString& unit)
{
    return what.leftJustified(38) + rounded(value).rightJustified(8) + ' ' + unit.leftJustified(6);
}

} // namespace

void Run::report(const QString& what, double value, const QString& unit, std::optional<double> atMost)
{
    const QString target = atMost ? verdict(QString("at most %1").arg(*atMost), value <= *atMost) : "";
    note(cells(what, value, unit).leftJustified(96) + target);
}

void Run::compare(const QString& what, double ms, const QString& peer, std::optional<double> peerMs,
                  std::optional<double> atLeast)
{
    if (!peerMs)
        return report(what, ms, "ms");
    const double ratio = *peerMs / ms;
    const QString target = atLeast ? verdict(QString("at least %1x").arg(*atLeast), ratio >= *atLeast) : "";
    note(cells(what, ms, "ms") + peer.leftJustified(22) + rounded(*peerMs).rightJustified(7) + " ms" +
         rounded(ratio).rightJustified(8) + "x  " + target);
}

void Run::note(const QString& text) const
{
    std::printf("  %s\n", qUtf8Printable(text.trimmed()));
    std::fflush(stdout);
}

std::optional<double> Run::peer(const QString& name, std::size_t capacity,
                                const std::function<double()>& measure)
{
    if (!withPeers)
        return std::nullopt;
    if (count > capacity) {
        note(name + " is left out: it cannot hold this many");
        return std::nullopt;
    }
    try {
        return measure();
    } catch (const std::runtime_error& problem) {
        note(name + " FAILED: " + problem.what());
        ++failures;
        return std::nullopt;
    }
}

QString Run::verdict(const QString& target, bool reached)
{
    if (!atStatedSize)
        return {};
    misses += reached ? 0 : 1;
    return (reached ? "ok, " : "MISSED, ") + target;
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

QByteArray runProgram(const QString& program, const QStringList& arguments, const QStringList& variables)
{
    QProcess process;
    process.setEnvironment(QProcess::systemEnvironment() + variables);
    process.start(program, arguments);
    if (!process.waitForFinished(kProgramTimeoutMs))
        throw std::runtime_error((program + ": " + process.errorString()).toStdString());
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw std::runtime_error((program + ": " + process.readAllStandardError().right(1000)).toStdString());
    return process.readAllStandardOutput();
}

} // namespace diorama::bench
