adventure:
  - id: first-crossing
    name: {en: First Crossing, pl: Pierwsza przeprawa}
    icon: water-tank
    scene: [quay, dawn, fisher]
    minutes: 20
    rounds: [4, 7, 8, 10]
    quests-from: 6  # a newcomer has enough to learn before then
    options:
      - id: time
        name: {en: Time, pl: Czas}
        values:
          - id: tight
            name: {en: Tight, pl: Na styk}
            text:
              en: Enough for a good plan and a mishap.
              pl: Wystarczy na dobry plan i jedną wpadkę.
          - id: ample
            name: {en: Ample, pl: Z zapasem}
            rounds: [8, 11, 12, 14]
            feels: easier
            text:
              en: Four more rounds, for a first game or for looking around.
              pl: Cztery rundy więcej, na pierwszą partię albo na rozejrzenie się po świecie.
    premise:
      en: >-
        The bore at Broken Hill has turned bitter, and the only filters left in the world are
        overseas. Drive to a port, stock up, cross the sea and bring them home.
      pl: >-
        Woda ze studni w Broken Hill zgorzkniała, a ostatnie filtry świata leżą za morzem.
        Dojedź do portu, zrób zapasy, przepraw się i przywieź je do domu.
    start: l10
    landmarks:
      l10: {en: Broken Hill, pl: Broken Hill, pl-to: do Broken Hill, pl-at: w Broken Hill}
    opening: crossing-opening
    tracks: [delivered, crate, crossing-pressure]
    objectives:
      - when: {finale: crossing-pump-house}
        text:
          en: Raise the pressure until the water comes through.
          pl: Podnoś ciśnienie, aż popłynie woda.
      - when: {reached: delivered}
        text:
          en: The filters are in. Get to Broken Hill and help to start the pump.
          pl: Filtry są na miejscu. Jedź do Broken Hill i pomóż uruchomić pompę.
        places: {space: l10}
        bot: {together: true}
      - when: {holds: crate, at: australia}
        text:
          en: Drive the filters home to Broken Hill and fit them.
          pl: Zawieź filtry do Broken Hill i zamontuj je.
        places: {space: l10}
      - when: {holds: crate}
        text:
          en: Sail back to Australia and take the filters to Broken Hill.
          pl: Wróć morzem do Australii i zawieź filtry do Broken Hill.
        places: {space: l10}
      - when: {reached: crossing-found, anyone: {holds: crate}}
        text:
          en: Enough crates are on their way. Be in Broken Hill when the pump is started.
          pl: Skrzyń jest już dość. Bądź w Broken Hill, gdy przyjdzie uruchomić pompę.
        places: {space: l10}
        bot: {together: true}
      - when: {at: destination, unless: {deed: membranes-taken}}
        text:
          en: Get hold of a crate of filters here.
          pl: Zdobądź tu skrzynię filtrów.
      - text:
          en: Sail overseas from a port, and find filters.
          pl: Wypłyń z portu za morze i znajdź filtry.
        places: {at: destination, unless: {deed: membranes-taken}}
      - text:
          en: Every crate has been taken. The rest is up to those who carry them.
          pl: Wszystkie skrzynie już zabrano. Reszta zależy od tych, którzy je wiozą.
    actions:
      - id: find-filters
        label: {en: Look for filters, pl: Poszukaj filtrów}
        icon: wooden-crate
        when: {at: destination, unless: {deed: membranes-taken}}
        do: [story: crossing-search]
      - id: fit-filters
        label: {en: Fit the filters, pl: Zamontuj filtry}
        icon: water-tank
        when: {space: l10, holds: crate}
        do: [story: crossing-delivery]
      - id: lend-a-hand
        label: {en: Lend a hand at the pump, pl: Pomóż przy pompie}
        icon: valve
        when: {space: l10, reached: delivered}
        free: true
        do: [enter: crossing-pump-house]
    rules:
      - en: Each destination has one crate of filters. Sail there, and on a later turn look for it.
        pl: W każdej destynacji czeka jedna skrzynia filtrów. Dopłyń tam i poszukaj jej w kolejnej turze.
      - en: Bring a crate for each knight home to Broken Hill before the rounds run out. Keep something to pay for the way back.
        pl: Przywieź do Broken Hill po skrzyni na rycerza, zanim skończą się rundy. Zachowaj coś na opłacenie powrotu.
      - en: When the last crate is fitted, you get 3 more rounds in which to start the pump.
        pl: Po zamontowaniu ostatniej skrzyni dostajesz jeszcze 3 rundy na uruchomienie pompy.
    fates:
      - when: {knight: eliminated, ending: sweet-water}
        text:
          en: They set a place for you at the pump-house supper, and nobody sits in it.
          pl: Na wieczerzy w przepompowni zostawiają dla ciebie nakrycie i nikt przy nim nie siada.
      - when: {knight: eliminated}
        text:
          en: Mrs Okafor scratches your name on a tin mug, and lets nobody drink from it.
          pl: Pani Okafor wydrapuje twoje imię na blaszanym kubku i nikomu nie daje z niego pić.
      - when: {ending: sweet-water, space: l10}
        text:
          en: You get the second mug. For a year you can't pay for a drink in Broken Hill.
          pl: Drugi kubek dostajesz ty. Przez rok nikt w Broken Hill nie pozwala ci płacić za napitek.
      - when: {holds: crate}
        text:
          en: You still have a crate of filters. It makes a good seat, and one day a better trade.
          pl: Wciąż masz skrzynię filtrów. Dobrze się na niej siedzi, a kiedyś jeszcze lepiej się ją sprzeda.
      - when: {at: [destination, sea]}
        text:
          en: The news takes a month to reach you over the water. By then you have a room and a nickname.
          pl: Wieści płyną do ciebie przez morze cały miesiąc. Do tego czasu masz już kąt i przezwisko.
      - when: {knight: [injured, dehydrated]}
        text:
          en: You mend slowly, on a veranda, and tell it a little worse each time that you are asked.
          pl: Powoli dochodzisz do siebie na werandzie, a twoja opowieść z każdym razem robi się straszniejsza.
      - text:
          en: >-
            You scrape the journey off your windscreen, most of it, and leave one corner to look
            through.
          pl: >-
            Zeskrobujesz z przedniej szyby tę podróż, prawie całą. Jeden róg zostawiasz, żeby czasem
            przez niego popatrzeć.
    goals:
      - {when: {reached: crossing-pressure}, ending: sweet-water}
    out-of-time: empty-streets
    wiped-out: no-word

track:
  - id: delivered
    name: {en: Filters fitted, pl: Zamontowane filtry}
    rises:
      en: "{n} crate of filters is fitted | {n} crates of filters are fitted"
      pl: "do pompy trafia {n} skrzynia filtrów | do pompy trafiają {n} skrzynie filtrów | do pompy trafia {n} skrzyń filtrów"
    icon: water-tank
    goal: [1, 2, 3, 4]
  - id: crate
    name: {en: Crate of filters, pl: Skrzynia filtrów}
    counted:
      en: "{n} crate of filters | {n} crates of filters"
      pl: "{n} skrzynię filtrów | {n} skrzynie filtrów | {n} skrzyń filtrów"
    icon: wooden-crate
    held: true
  - id: crossing-found
    name: {en: Crates found, pl: Znalezione skrzynie}
    icon: wooden-crate
    goal: [1, 2, 3, 4]
    hidden: true
  - id: crossing-pressure
    name: {en: Pressure, pl: Ciśnienie}
    rises: {en: "the Pressure rises by {n}", pl: "Ciśnienie rośnie o {n}"}
    falls: {en: "the Pressure falls by {n}", pl: "Ciśnienie spada o {n}"}
    icon: speedometer
    goal: [4, 8, 6]
    when: {reached: delivered}

deed:
  - id: membranes-taken
    name: {en: the filters here are taken, pl: tutejsze filtry już zabrano}
    scope: place

ending:
  - id: sweet-water
    scene: [township, dawn, matriarch, water-tank]
    won: true
    name: {en: Sweet Water, pl: Słodka woda}
    text:
      en: >-
        The pump coughs up brown, then yellow, then something that nobody under forty can name
        the colour of. Mrs Okafor fills a tin mug, drinks it with the whole town watching, and
        says that it could be colder. That night they paint your name on the tank, nearly
        correctly. The children want to know what the sea is like. You tell them it is a desert
        that moves, and notice that you are already wondering what lies beyond the next bit of it.
      pl: >-
        Pompa wypluwa najpierw brąz, potem żółć, wreszcie coś, czego koloru nie umie nazwać nikt
        przed czterdziestką. Pani Okafor napełnia blaszany kubek, wypija na oczach całego miasta
        i stwierdza, że mogłaby być zimniejsza. Wieczorem malują na zbiorniku twoje imię, prawie
        bez błędu. Dzieci pytają, jakie jest morze. Mówisz, że to pustynia, która się rusza,
        i łapiesz się na myśli, co też leży za jej następnym kawałkiem.
  - id: empty-streets
    scene: [township, dust]
    name: {en: Empty Streets, pl: Puste ulice}
    text:
      en: >-
        They wait two days longer than they said they would. Then Broken Hill loads itself onto
        eleven trucks and a bus and leaves by the south road, towards a river that somebody's uncle
        once saw. The doors are all shut neatly against the dust. On the pump hangs a tin mug and a
        note for you in Mrs Okafor's square hand: "Not your fault. Mostly. If you have any filters,
        bring them on."
      pl: >-
        Czekają dwa dni dłużej, niż zapowiadali. Potem Broken Hill pakuje się na jedenaście
        ciężarówek i autobus i rusza na południe, ku rzece, którą widział kiedyś czyjś wuj.
        Wszystkie drzwi zostają starannie zamknięte przed kurzem. Na pompie wisi blaszany kubek i
        kartka do ciebie, z kanciastym pismem pani Okafor: „To nie twoja wina. Przeważnie. Jeśli
        masz jakieś filtry, jedź za nami”.
  - id: no-word
    scene: [mine, dusk, child]
    name: {en: No Word, pl: Bez wieści}
    text:
      en: >-
        Every evening a boy climbs the old headframe and watches the road, and every evening he
        comes down and shakes his head. A trader passes through wearing a hat that looks a lot
        like yours, and is not asked where he got it. When the tank is down to its last rung,
        Mrs Okafor takes the collection tin off the shelf, counts what is in it, and asks the
        room whether anybody else has ever wanted to see the sea.
      pl: >-
        Co wieczór jakiś chłopak wspina się na starą wieżę szybową i wypatruje drogi, i co wieczór
        schodzi, kręcąc głową. Przez miasto przejeżdża handlarz w kapeluszu bardzo podobnym do
        twojego; nikt nie pyta, skąd go ma. Kiedy woda w zbiorniku opada do ostatniego szczebla,
        pani Okafor zdejmuje z półki puszkę ze składką, przelicza zawartość i pyta zebranych,
        czy ktoś jeszcze marzył kiedyś o zobaczeniu morza.
