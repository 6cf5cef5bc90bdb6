#include "core/export/export_folder.h"

#include "core/export/code_text.h"
#include "core/level/checksum.h"
#include "core/support/files.h"

#include <sstream>

namespace diorama {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kListings = "diorama/exports/";
constexpr std::array kLanguageNames{"cpp", "lua", "phaser"};
constexpr std::size_t kDigits = 16;

std::vector<std::string_view> partsOf(const ExportFile& file)
{
    std::vector<std::string_view> parts{file.bytes};
    parts.insert(parts.end(), file.bulk.begin(), file.bulk.end());
    return parts;
}

std::string checksumOf(const std::vector<std::string_view>& parts)
{
    Checksum checksum;
    for (const std::string_view part : parts)
        checksum.add(part);
    return hexadecimal(checksum.value());
}

bool staysInside(const std::string& path)
{
    return !path.empty() && path.front() != '/' && path.find_first_of("\\:\n") == std::string::npos &&
           ("/" + path + "/").find("/../") == std::string::npos;
}

Error outside(const fs::path& path)
{
    return {.file = utf8(path), .message = Text::tr("this leads outside the export's folder")};
}

bool isTaken(const fs::path& path)
{
    std::error_code absent;
    return fs::exists(fs::symlink_status(path, absent));
}

/// Its first line says whose it is.
std::vector<std::string> linesOf(const fs::path& listing)
{
    std::istringstream text(readFile(listing).value_or(""));
    std::vector<std::string> lines;
    for (std::string line; std::getline(text, line);)
        lines.push_back(line.substr(0, line.find('\r')));
    return lines;
}

Result<bool> place(const fs::path& path, const std::vector<std::string_view>& parts)
{
    return createFolder(path.parent_path()).and_then([&] { return writeFileIfChanged(path, parts); });
}

} // namespace

ExportFolder::ExportFolder(fs::path folder, ExportLanguage language, const std::string& sceneName)
    : folder_(std::move(folder)), heading_("# Files that Diorama wrote for " + commentText(sceneName)),
      stem_(fileStem(sceneName))
{
    std::map<std::string, std::vector<std::string>> listings;
    std::error_code absent;
    for (fs::directory_iterator at(folder_ / kListings, absent); !absent && at != fs::directory_iterator();
         at.increment(absent))
        listings[utf8(at->path().filename())] = linesOf(at->path());

    // "Level 1" and "level-1" are both level_1, and must not replace each other.
    const std::string longStem = stem_ + "_" + checksumOf({sceneName}).substr(0, 6);
    for (const auto& [name, lines] : listings) {
        const bool anothers = name.starts_with(stem_ + ".") && !lines.empty() && lines[0] != heading_;
        if (anothers || name.starts_with(longStem + "."))
            stem_ = longStem;
    }
    const std::string ownName = stem_ + "." + kLanguageNames[static_cast<int>(language)] + ".txt";
    listingPath_ = std::string(kListings) + ownName;
    for (const auto& [name, lines] : listings) {
        for (const std::string& line : lines) {
            if (line.find(' ') == kDigits && staysInside(line.substr(kDigits + 1)))
                (name == ownName ? own_ : others_)[line.substr(kDigits + 1)] = line.substr(0, kDigits);
        }
    }
}

/// A cloned project may hold links that lead anywhere.
bool ExportFolder::leadsInside(const std::string& path) const
{
    std::error_code unreadable;
    const fs::path folder = fs::weakly_canonical(folder_, unreadable);
    const fs::path file = folder / pathFromUtf8(path);
    const bool dangles = isTaken(file) && !fs::exists(file, unreadable);
    const fs::path within = fs::weakly_canonical(file, unreadable).lexically_relative(folder);
    return staysInside(path) && !dangles && (within.empty() || *within.begin() != "..");
}

bool ExportFolder::isOurs(const std::string& path) const
{
    return own_.contains(path) || others_.contains(path);
}

bool ExportFolder::isIntact(const std::string& path) const
{
    const Result<std::string> bytes = readFile(folder_ / pathFromUtf8(path));
    return bytes && isOurs(path) && (own_.contains(path) ? own_ : others_).at(path) == checksumOf({*bytes});
}

Result<ExportFolder::Listing> ExportFolder::prepare(std::vector<ExportFile>& files, ExportReport& report,
                                                    const Progress& progress) const
{
    Listing listing;
    for (ExportFile& file : files) {
        const fs::path path = folder_ / pathFromUtf8(file.path);
        const double step = 1 / static_cast<double>(files.size());
        const double share = static_cast<double>(&file - files.data()) * step;
        if (!proceed(progress, share))
            return fail(cancelled());
        if (file.role == ExportFile::Role::Generated ? !leadsInside(file.path) : !staysInside(file.path))
            return fail(outside(path));
        if (file.role != ExportFile::Role::Generated || (file.make && listing.contains(file.path)))
            continue;
        if (file.make && isIntact(file.path)) {
            listing[file.path] = (own_.contains(file.path) ? own_ : others_).at(file.path);
            ++report.unchanged;
            continue;
        }
        if (file.make) {
            Result<std::string> made =
                std::exchange(file.make, nullptr)(partOf(progress, share, share + step));
            if (!made)
                return fail(made.error());
            file.bytes = std::move(*made);
        }
        if (!isOurs(file.path) && isTaken(path) && !fileHolds(path, partsOf(file))) {
            return fail({.file = utf8(path),
                         .message = Text::tr("this is not a file that Diorama wrote, so the export will not "
                                             "replace it; move it, or choose another folder")});
        }
        listing[file.path] = checksumOf(partsOf(file));
    }
    return listing;
}

Result<> ExportFolder::saveListing(const Listing& listing) const
{
    std::string text = heading_ + "\n";
    for (const auto& [path, checksum] : listing)
        text.append(checksum).append(" ").append(path).append("\n");
    return place(folder_ / listingPath_, {text}).map([](bool) {});
}

Result<> ExportFolder::writeStarters(const std::vector<ExportFile>& files, ExportReport& report) const
{
    const auto isAbsent = [&](const ExportFile& file) { return !isTaken(folder_ / pathFromUtf8(file.path)); };
    const bool starting = std::ranges::any_of(files, [&](const ExportFile& file) {
        return file.role == ExportFile::Role::Starter && isAbsent(file);
    });
    for (const ExportFile& file : files) {
        if (!starting || file.role == ExportFile::Role::Generated || !isAbsent(file))
            continue;
        if (const Result<bool> placed = place(folder_ / pathFromUtf8(file.path), partsOf(file)); !placed)
            return fail(placed.error());
        report.written.push_back(file.path);
    }
    return {};
}

void ExportFolder::removeLeftovers(const Listing& listing, ExportReport& report) const
{
    for (const auto& [path, checksum] : own_) {
        std::error_code stays;
        if (!listing.contains(path) && !others_.contains(path) && leadsInside(path) && isIntact(path) &&
            fs::remove(folder_ / pathFromUtf8(path), stays))
            report.removed.push_back(path);
    }
}

void ExportFolder::withdraw() const
{
    ExportReport report;
    removeLeftovers({}, report);
    if (std::error_code stays; leadsInside(listingPath_))
        fs::remove(folder_ / listingPath_, stays);
}

Result<ExportReport> ExportFolder::write(std::vector<ExportFile> files, const Progress& progress) const
{
    if (!leadsInside(listingPath_))
        return fail(outside(folder_ / listingPath_));
    ExportReport report{.stem = stem_};
    const Result<Listing> listing = prepare(files, report, progress);
    if (!listing)
        return fail(listing.error());

    report.files.push_back(listingPath_);
    for (const auto& entry : *listing)
        report.files.push_back(entry.first);

    // New files are listed before they exist, so that an export that is cut short leaves no strangers.
    Listing both = own_;
    both.insert(listing->begin(), listing->end());
    if (const Result<> saved = saveListing(both); !saved)
        return fail(saved.error());
    for (const ExportFile& file : files) {
        if (file.role != ExportFile::Role::Generated || file.make)
            continue;
        const Result<bool> changed = place(folder_ / pathFromUtf8(file.path), partsOf(file));
        if (!changed)
            return fail(changed.error());
        if (*changed)
            report.written.push_back(file.path);
        else
            ++report.unchanged;
    }
    return writeStarters(files, report)
        .and_then([&] {
            removeLeftovers(*listing, report);
            return saveListing(*listing);
        })
        .map([&] { return std::move(report); });
}

} // namespace diorama
