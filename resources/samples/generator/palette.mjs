// The colours that the platformer and the catapult share. Each list runs from dark to light.

export const INK = "#38243f";
export const CREAM = "#fff4dc";
export const LEAF = ["#23705a", "#359456", "#62bb4e", "#9bdc55", "#d3f279"];
export const BLOSSOM = ["#b8578f", "#e07aa6", "#f7a3bd", "#ffc9d4", "#fff0ee"];
export const EARTH = ["#553547", "#6b404c", "#8d5550", "#b4745a", "#d69a6c"];
export const WOOD = ["#5e3641", "#8a5240", "#b9774a", "#dda05e", "#f3c784"];
export const STONE = ["#4b4468", "#6f6a90", "#9793b2", "#bfbad0", "#e4dfe8"];
export const GOLD = ["#b8621f", "#ee9a22", "#ffc933", "#ffe680", "#fffbe0"];
export const RED = ["#8f2848", "#cf3d4f", "#f4635a", "#ff9678", "#ffd0b0"];
export const PLUM = ["#3f2a6b", "#613da0", "#8a5bd0", "#b48af0", "#e0ccff"];
