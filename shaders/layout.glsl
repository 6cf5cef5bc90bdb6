// How sprites and the table are laid out. Written in the subset that GLSL and C++ share; whoever includes it
// defines CONSTANT. A [word] is a whole number of 30 bits, stored with a bias that makes it an ordinary float.
//
// Record, 10 words a sprite:
//   x, y (from the cell), [cell x | cell y << 15], [style | alpha's top 4 bits << 26],
//   rotation, scale, scroll factor, [tint 0xBBGGRR | alpha's low 6 bits << 24],
//   [phase | stretch << 16], strength
//   The sprite stands at cell * kCellSize * scroll factor + (x, y): a cell is near the camera that shows it.
//   Alpha is in thousandths. Phase and stretch are whole milliseconds, added to the delay and the duration of
//   each of its tracks, and strength multiplies their amplitudes.
// Style:  [frame or clip track], [flags], origin x, y
//         scale x, y (times the record's), scroll factor y, tint blend
//         [motion], bend, epoch, [corners]
//         [group], x, y in that group, 0                  only with kInGroup
// Frame:  u0, v0, u1, v1 / quad left, top, right, bottom / width, height, pivot x, y / page, turned, kind, softness
//         matrix from u, v to the atlas's texels / its offset / kept box / stored box     only in a compressed atlas
//         x of four corners / their y / x of their steps outwards / their y / their coverage     only in a patch
//         period x, y, start x, y / a track for x / a track for y                                only if tiled
// Track:  amplitude, duration, delay, [code]
//         offset, parameter, least and greatest of the ease    only with kExtended
//   A motion is tracks in a row. The parameter is an acceleration, a period, a count of steps, or a [curve].
// Curve:  time, value, [ease code], 1 on the last key          for each key
// Clip track: a track, always extended, then [clip], epoch, 0, 0
// Clip:   union of the quads from their pivots / union of the quads / least and greatest size / count, even, 0, 0
//         [frame], the share of the time at which it ends, 0, 0      for each frame
// Corners: four [tints] / four alphas, in the order top left, top right, bottom left, bottom right
// Group:  x, y, rotation, alpha / scale x, y, [group], [motion] / epoch, phase, 0, 0

CONSTANT float kCellSize = 4096.0f;
CONSTANT int kCellBias = 16384;
CONSTANT int kStyleBits = 26;
CONSTANT float kEpochSpan = 65536.0f;

// Kinds of frame. core/level/special_frames.h says what they mean.
CONSTANT int kPatchFrame = 1;
CONSTANT int kTiledFrame = 2;

// Style flags, above three bits of tint mode.
CONSTANT int kPlaysClip = 8;
CONSTANT int kScrollsEvenly = 16;
CONSTANT int kInGroup = 32;
CONSTANT int kPivotX = 64;
CONSTANT int kPivotY = 128;
CONSTANT int kUnsnapped = 256; // Pixel art leaves it where it is: tiles that were rounded one by one would part.

// A track's code: ease family | form << 4 | channel << 6 | these.
CONSTANT int kYoyo = 512;
CONSTANT int kLoop = 1024;
CONSTANT int kHold = 2048;
CONSTANT int kExtended = 4096;
CONSTANT int kLastTrack = 8192;

CONSTANT int kNone = 0;
CONSTANT int kLinear = 1;
CONSTANT int kGravity = 2;
CONSTANT int kStepped = 3;
CONSTANT int kCurve = 4;
CONSTANT int kQuad = 5;
CONSTANT int kCubic = 6;
CONSTANT int kQuart = 7;
CONSTANT int kQuint = 8;
CONSTANT int kSine = 9;
CONSTANT int kExpo = 10;
CONSTANT int kCirc = 11;
CONSTANT int kBack = 12;
CONSTANT int kBounce = 13;
CONSTANT int kSmoothstep = 14;
CONSTANT int kElastic = 15;

// Features: a layer's shader holds only those that its sprites use. The low eight bits are animated channels.
CONSTANT int kAnyChannel = 255;
CONSTANT int kManyTracks = 256;
CONSTANT int kExtendedTracks = 512;
CONSTANT int kClips = 1024;
CONSTANT int kRotated = 2048;
CONSTANT int kBent = 4096;
CONSTANT int kGroups = 8192;
CONSTANT int kTurnedFrames = 16384;
CONSTANT int kPixelArt = 32768;
// These change the fragment shader.
CONSTANT int kCorners = 65536;
CONSTANT int kTinted = 131072;
CONSTANT int kFirstTintMode = 262144; // Fill; the other four modes follow.
CONSTANT int kAnyTintMode = 31 * 262144;
CONSTANT int kFaded = 8388608; // Some sprite's own alpha is under 1.
// Set for a draw in which nothing is tinted or faded. Passing no colour on saves a GPU a quarter of its time.
CONSTANT int kUncolored = 16777216;
CONSTANT int kPatches = 33554432;
CONSTANT int kTiled = 67108864;
