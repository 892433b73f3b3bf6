# Why tracks change while nobody is acting, as the log tells it.
cause:
  - id: emerald-barefoot-raid
    name: {en: the Barefoot raid the train, pl: Bosi napadają na pociąg}
  - id: emerald-choir-raid
    name: {en: the Choir raids the train, pl: Chór napada na pociąg}
  - id: emerald-exterminators-raid
    name: {en: the Exterminators raid the train, pl: Zagładnicy napadają na pociąg}
  - id: emerald-drinking
    name: {en: the families drink, pl: rodziny piją}
  - id: emerald-thirst
    name: {en: the tanks are dry, pl: zbiorniki są puste}
  - id: emerald-rowing
    name: {en: the surfboat puts out, pl: wypływa łódź ratowników}
  - id: emerald-hoisting
    name: {en: the hoist works all night, pl: wyciąg pracuje całą noc}
