ending:
  - id: depths-slain
    scene: [deck, dawn, fisher]
    won: true
    name: {en: Reasonable Force, pl: Obrona konieczna}
    text:
      en: >-
        The arms let go one at a time, like someone putting down tools. It rolls, and behind the eye
        you see a brass plate grown into the flesh, with a serial number and a date for its next
        service. Nobody cheers until Nance does. You tow it in on the morning tide, the biggest job
        that the tug ever had, and the coast eats for a year. The boats go out again. Some months
        later the telegraph starts to crackle, and then to drop words, and one day Ivy Lum takes off
        her headphones. There is nobody left who knows how to mend it.
      pl: >-
        Ramiona puszczają jedno po drugim, jakby ktoś odkładał narzędzia. Cielsko się obraca i za
        okiem widać wrośniętą mosiężną tabliczkę z numerem seryjnym oraz datą następnego przeglądu.
        Nikt nie wiwatuje, dopóki nie zacznie Nance. Z porannym przypływem holujecie go do brzegu i
        wybrzeże ma co jeść przez rok. Łodzie znów wychodzą w morze. Kilka miesięcy później telegraf
        zaczyna trzeszczeć, potem gubi słowa, aż pewnego dnia Ivy Lum zdejmuje słuchawki. Nie został
        nikt, kto umiałby go naprawić.
  - id: depths-signed-off
    scene: [open-sea, dawn, boss-kraken]
    won: true
    name: {en: Fault Cleared, pl: Usterka usunięta}
    text:
      en: >-
        The last stroke goes out through the water: WORK ACCEPTED. THANK YOU. Everything stops. An
        arm as thick as a chimney hangs over the wheelhouse, dripping. It has been on this shift
        since before your mother was born, and in all that time nobody has said so. It sets the
        funnel back where it found it, approximately. Then it sinks, turning a colour that the
        manual lists as "satisfied". The line has never been clearer. Each spring it surfaces off
        every port in turn, and the harbourmaster rows out in a clean shirt to sign.
      pl: >-
        Ostatnie uderzenie niesie się pod wodą: ROBOTA ODEBRANA. DZIĘKUJEMY. Wszystko zamiera. Nad
        sterówką wisi i ocieka ramię grube jak komin. Ta zmiana zaczęła się przed narodzinami twojej
        matki i przez cały ten czas nikt mu tego nie powiedział. Odstawia nadbudówkę mniej więcej
        tam, skąd ją wziął. Potem się zanurza, przybierając barwę opisaną w instrukcji jako
        „zadowolenie”. Linia nigdy nie była czystsza. Co wiosnę wynurza się kolejno przed każdym
        portem, a kapitan portu wypływa w czystej koszuli, żeby pokwitować.
  - id: depths-blown
    scene: [slick, fire, flotsam]
    won: true
    name: {en: Excessive Force, pl: Przekroczenie granic obrony}
    text:
      en: >-
        It has her in all its arms and is drawing her in to the beak when the last of you goes over
        the side. You are under water for the bang, and feel it in your fillings. Then it rains for
        some time. The ship's wheel comes down in a paddock, where it is now a war memorial. Nance
        Trewin, sharing your plank, looks at the place where thirty years of her evenings used to
        be. "Good welds," she says at last. "Did you see how long she held it in?" The sea is open,
        and you swim home through it.
      pl: >-
        Trzyma statek wszystkimi ramionami i ciągnie go do dzioba, gdy ostatnia osoba skacze za
        burtę. Huk zastaje cię pod wodą; czujesz go w plombach. Potem przez dłuższą chwilę pada.
        Koło sterowe ląduje na pastwisku, gdzie do dziś służy za pomnik. Nance Trewin, uczepiona tej
        samej deski co ty, patrzy na miejsce po trzydziestu latach swoich wieczorów. „Dobre spawy” –
        mówi wreszcie. „Długo w sobie trzymała, co?” Morze stoi otworem i wracacie nim wpław.
  - id: depths-sunk
    scene: [high-seas, shipwreck]
    name: {en: Obstruction Removed, pl: Przeszkoda usunięta}
    text:
      en: >-
        She goes down by the stern with her screw still turning. The kraken takes no interest in the
        swimmers. It collects the pieces, the funnel, the gun and both halves of the hull, and
        carries them well clear of the cable, where it stacks them by size. It comes back for a
        bucket. From a hatch cover you watch it take its bearings and set off up the coast, a little
        behind schedule. The bell goes on ringing for days, faintly, whenever the tide turns, and
        nothing comes.
      pl: >-
        Idzie na dno rufą naprzód, wciąż mieląc śrubą. Pływakami kraken się nie interesuje. Zbiera
        części: komin, działo i obie połowy kadłuba, odnosi je daleko od kabla i układa według
        wielkości. Wraca jeszcze po wiadro. Z pokrywy luku patrzysz, jak ustala kierunek i rusza
        wzdłuż brzegu, nieco spóźniony. Dzwon odzywa się cicho jeszcze przez wiele dni, przy każdej
        zmianie pływu, i nic na to nie przypływa.
  - id: depths-singed
    scene: [open-sea, fire, boss-kraken]
    name: {en: Insufficient Force, pl: Obrona niewystarczająca}
    text:
      en: >-
        It is a magnificent explosion. They talk of it as far away as the islands, where a hubcap
        comes down. When the smoke has blown off and you have found something to hold on to, there
        is no tug, and there is a kraken. It has lost two arms and its stripes. It looks at the
        wreckage spreading over several square miles of sea that it had only just done, and a slow
        shudder goes through it that you recognise from your own working life. Then it starts
        picking up the bits.
      pl: >-
        Wybuch jest wspaniały. Mówi się o nim nawet na wyspach, gdzie spada kołpak. Kiedy dym się
        rozwiewa, a ty znajdujesz coś, czego można się złapać, holownika nie ma, a kraken jest.
        Stracił dwa ramiona i paski. Patrzy na szczątki rozpływające się po kilku milach
        kwadratowych dopiero co posprzątanego morza i przebiega go powolny dreszcz, który znasz z
        własnego życia zawodowego. Potem zaczyna zbierać.
  - id: depths-dry-coast
    scene: [ruins, fog, radio-mast]
    name: {en: A Clear Line, pl: Czysta linia}
    text:
      en: >-
        That was the last. From Darwin round to Darwin there is not a jetty, a slipway or a post to
        tie a dinghy to. The islands will wonder for a while why nobody comes. Up in the hills Ivy
        Lum has saved one receiver, and out of habit she clips it to the wire. The signal is
        perfect. It runs all the way round Australia without a crackle, carrying one message, sent
        once a minute from somewhere very deep: ALL FAULTS CLEARED. AWAITING INSTRUCTIONS.
      pl: >-
        To był ostatni. Od Darwin dookoła do Darwin nie ma pomostu, pochylni ani kołka, do którego
        dałoby się uwiązać łódkę. Na wyspach przez jakiś czas będą się dziwić, czemu nikt nie
        przypływa. Ivy Lum ocaliła w górach jeden odbiornik i z nawyku podpina go do drutu. Sygnał
        jest idealny. Obiega Australię bez jednego trzasku i niesie jedną depeszę, nadawaną co
        minutę skądś z bardzo głęboka: USTERKI USUNIĘTE. CZEKAM NA POLECENIA.
  - id: depths-inland
    scene: [drowned-towers, storm, tentacle]
    name: {en: Further Works, pl: Dalszy zakres robót}
    text:
      en: >-
        Another week might have done it. Nance says so for years. But the kraken has a schedule to
        keep. It looks over its lap, consults whatever it consults, and finds that the fault is
        still there; so it begins on the branch lines. It goes up the Murray in a wet week and takes
        out every bridge. Then the eggs that it has left under the wharves begin to hatch, each with
        a stretch of coast to look after. What is left of the tug ends up on blocks, a long way from
        the water. People keep hens in her.
      pl: >-
        Jeszcze tydzień i może by się udało. Nance powtarza to latami. Ale krakena gonią terminy.
        Podsumowuje okrążenie, sprawdza, co tam ma do sprawdzenia, i stwierdza, że usterka nie
        znikła, więc bierze się do linii bocznych. W pewien deszczowy tydzień wpływa w górę Murray i
        zdejmuje wszystkie mosty. Potem wykluwają się jaja złożone pod nabrzeżami, a każde młode
        dostaje własny odcinek. To, co zostało z holownika, kończy na kozłach, daleko od wody.
        Ludzie trzymają tam kury.
  - id: depths-no-hands
    scene: [quay, rain, mechanic]
    name: {en: Position Vacant, pl: Wakat}
    text:
      en: >-
        Nance Trewin outlives you, as she has a number of people. She is asked to say a few words,
        and writes both of them down. Afterwards she folds the paper into a wedge and uses it to
        stop the workbench rocking. Then she lights the torch again, because there is a seam half
        done and it is no use to anyone like that. In the morning a fresh card hangs on her truck.
        It asks for persons with their own transport and no dependants. Out past the heads, the fish
        are starting to float.
      pl: >-
        Nance Trewin pochowała już niejedną osobę, a teraz także ciebie. Proszą ją o parę słów, więc
        zapisuje sobie oba. Po wszystkim składa papier w klin i podtyka pod kiwający się stół. Potem
        znów zapala palnik, bo spaw jest zrobiony do połowy i taki nikomu się nie przyda. Rano na
        jej ciężarówce wisi nowa kartka. Poszukuje się osób z własnym transportem i bez rodziny na
        utrzymaniu. U wyjścia z zatoki ryby zaczynają wypływać brzuchami do góry.
