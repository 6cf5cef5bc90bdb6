#pragma once

namespace diorama {

class ImportJob;

inline constexpr const char* kPhaserPackMark = "phasereditor2d.pack.core.AssetContentType";

// Each reads the job's source and fills in its result, or fails the job.
void importTiledMap(ImportJob& job);
void importTiledWorld(ImportJob& job);
void importLdtk(ImportJob& job);
void importPhaserEditor(ImportJob& job);
void importPhaserPack(ImportJob& job);

} // namespace diorama
