// What the shaders that bake a picture share with those that read it.

// The part of the sky that the banks of cloud cover, in its units. Plain sky above them costs less.
const BANKS_SIZE = vec2f(5.0, select(0.3, 0.6, HIGH_QUALITY));
