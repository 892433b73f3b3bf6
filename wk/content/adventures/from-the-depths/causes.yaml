# Why tracks change while nobody is acting, as the log tells it.
cause:
  - id: depths-squeeze
    name: {en: the kraken tries to crush the port, pl: kraken próbuje zmiażdżyć port}
  - id: depths-boom-holds
    name:
      en: "the boom holds, and volunteers come forward"
      pl: zapora wytrzymuje i zgłaszają się ochotnicy
  - id: depths-seams
    name: {en: the tug's seams are opening, pl: holownikowi puszczają szwy}
  - id: depths-holes
    name: {en: the sea comes in at every breach, pl: morze wdziera się każdym przebiciem}
  - id: depths-steam-pump
    name: {en: the steam pump thuds away, pl: pompa parowa pracuje}
  - id: depths-live-rail
    name: {en: the rail is live, pl: reling jest pod napięciem}
