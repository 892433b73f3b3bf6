# Why tracks change while nobody is acting, as the log tells it.
cause:
  - id: matilda-worth-telling
    name: {en: that will be worth telling, pl: będzie o czym opowiadać}
  - id: matilda-playing
    name: {en: Christina plays on, pl: Christina gra dalej}
  - id: matilda-melting
    name: {en: the ice melts, pl: lód topnieje}
