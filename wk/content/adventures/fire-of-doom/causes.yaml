# Why tracks change while nobody is acting, as the log tells it.
cause:
  - id: doom-burning
    name: {en: the core burns on, pl: rdzeń wciąż płonie}
  - id: doom-surge
    name: {en: the core flares up, pl: rdzeń nagle się rozpala}
  - id: doom-lull
    name: {en: the core settles a little, pl: rdzeń trochę przygasa}
  - id: doom-open
    name: {en: air reaches the open core, pl: do otwartego rdzenia dochodzi powietrze}
  - id: doom-leak
    name: {en: the crack leaks, pl: pęknięcie przecieka}
