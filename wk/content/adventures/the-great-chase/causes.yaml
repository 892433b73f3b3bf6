# Why tracks change while nobody is acting, as the log tells it.
cause:
  - id: chase-catching-up
    name: {en: the stragglers close up, pl: maruderzy odrabiają straty}
  - id: chase-trailing
    name: {en: the leader has cleared the way, pl: lider przetarł szlak}
  - id: chase-level
    name: {en: there is nobody ahead to follow, pl: z przodu nie ma już za kim jechać}
