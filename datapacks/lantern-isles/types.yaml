types:
  light:
    category: special
    against: {dark: 2, ghost: 2, poison: 2, ice: 2, grass: 0.5, steel: 0.5, light: 0.5}

  # What the classic types do to light. The rest of their chart stays as it is.
  dark:
    against: {light: 2}
  poison:
    against: {light: 2}
  fire:
    against: {light: 0.5}
  ghost:
    against: {light: 0.5}
