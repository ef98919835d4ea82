// Keeps the compiler busy for minutes, in little memory.
template <int Seed> constexpr unsigned churn() {
  unsigned value = Seed;
  for (int step = 0; step < 50000; step++) value = value * 1664525u + 1013904223u;
  return value;
}

template <int... Seeds> struct Many {
  static constexpr unsigned sum = (churn<Seeds>() ^ ...);
};

unsigned answer = Many<__integer_pack(5000)...>::sum;
