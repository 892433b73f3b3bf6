ending:
  - id: chase-record
    scene: [last-mile, dawn, official]
    won: true
    name: {en: The Record, pl: Rekord}
    text:
      en: >-
        Colonel Pym looks at his watch, shakes it, and looks again. The record has stood since
        before the Scourge, when it was set by an aeroplane. He takes the finance agreements out
        of his hat and feeds them, one at a time, into the tea urn's little fire. Four minutes
        later a tow truck pulls up, and a woman in oilskins comes running from the direction of
        the water. The sisters watch the last corner curl. "Well run," says Ada. Bea is already
        looking at your tyres. "You'll be wanting new ones," she says. "We do terms."
      pl: >-
        Pułkownik Pym patrzy na zegarek, potrząsa nim i patrzy znowu. Poprzedni rekord ustanowiono
        jeszcze przed końcem świata, samolotem. Wyjmuje z kapelusza umowy kredytowe i po jednej
        wsuwa je w palenisko samowara. Cztery minuty później hamuje laweta, a od strony wody
        nadbiega kobieta w sztormiaku. Siostry patrzą, jak zwija się ostatni rożek. „Ładna jazda”
        – mówi Ada. Bea ogląda już twoje opony. „Trzeba będzie wymienić” – zauważa. „Dajemy na
        raty”.

  - id: chase-won
    scene: [last-mile, official]
    won: true
    name: {en: The Flag, pl: Flaga w szachownicę}
    text:
      en: >-
        The flag comes down, and then the stewards go into a tent. There are nine protests, among
        them that a competitor holed a ferry, that a competitor made tea with intent, and that the
        sea should not count. Colonel Pym hears them all with his deaf ear. Stamps are counted,
        rosettes added, writs taken away, and at dusk he comes out and hangs a wreath of saltbush
        round one neck. One finance agreement goes on the fire. The other competitors are invited
        to look behind them, where two ladies are waiting with a pen.
      pl: >-
        Flaga opada, a sędziowie znikają w namiocie. Wpłynęło dziewięć protestów, między innymi że
        ktoś przedziurawił prom, że ktoś parzył herbatę z premedytacją i że morze nie powinno się
        liczyć. Pułkownik Pym wysłuchuje wszystkich głuchym uchem. Liczy się pieczątki, dodaje
        rozetki, odejmuje nakazy, a o zmierzchu na jednej szyi zawisa wieniec z łobody. Jedna
        umowa kredytowa idzie w ogień. Pozostałych zawodników uprasza się o spojrzenie za siebie,
        gdzie czekają dwie panie z długopisem.

  - id: chase-flagged
    scene: [last-mile, dusk, official]
    won: true
    name: {en: On Distance, pl: Na punkty}
    text:
      en: >-
        Nobody comes. The band plays everything that it knows, and then plays it slower. When the
        sandwiches have curled right over, Colonel Pym invokes rule forty, under which the race is
        won by whoever has failed least, and sends riders out to find where everybody has got to.
        The winner gets the news under a vehicle, with a mouthful of bolts, and is handed the cup
        through the wheel arch. It is engraved all the same. There is plenty of room on it, the
        Colonel says, since this is how it usually goes.
      pl: >-
        Nikt nie nadjeżdża. Orkiestra gra wszystko, co umie, a potem to samo wolniej. Gdy kanapki
        zwijają się już w rulony, pułkownik Pym sięga po paragraf czterdziesty, wedle którego
        wygrywa ten, komu nie udało się najmniej, i rozsyła gońców, by ustalili, gdzie kto utknął.
        Wieść zastaje zwycięzcę pod podwoziem, ze śrubami w zębach; puchar podaje się przez
        nadkole. Grawer i tak robi swoje. Pułkownik zapewnia, że zwykle właśnie tak się to kończy.

  - id: chase-too-late
    scene: [highway, night, signpost]
    name: {en: Time, pl: Czas minął}
    text:
      en: >-
        At the finish an old man shuts a watch. Out on the course nobody hears it, of course, and
        the racing goes on for most of a day, flat out and rather well, while the finishing post is
        loaded on a cart. In the end a leftover sandwich finds its way to you. You are still eating
        it when there is a polite cough, and there they both are, one dusty and one damp, with a
        deckchair each. They say there is no hurry now. They let you take your things out of the
        glovebox.
      pl: >-
        Na mecie starszy pan zatrzaskuje kopertę zegarka. Na trasie tego oczywiście nie słychać,
        więc jazda trwa jeszcze prawie cały dzień, i to całkiem ładna, gdy słup mety ląduje już na
        furmance. W końcu trafia do ciebie kanapka z bankietu. Jeszcze ją żujesz, gdy rozlega się
        uprzejme chrząknięcie: są obie, jedna zakurzona, druga mokra, każda z leżakiem. Mówią, że
        teraz już się nie spieszy. Pozwalają ci opróżnić schowek.

  - id: chase-repossessed
    scene: [highway, rain, tow-truck]
    name: {en: Repossessed, pl: Zajęcie mienia}
    text:
      en: >-
        It is the last writ that does it. Stapled to the others it makes a court order, and the
        sisters, who have brought a magistrate along in the tool locker, have it signed on the
        bonnet. They take the vehicle, the spare, the water cans and the hat. They are very good;
        you hardly feel the boots go. Ada gives you a receipt and Bea gives you a barley sugar. Then
        they drive off, arguing about whose catch it was, and you start walking, in socks, since
        technically nobody has disqualified you.
      pl: >-
        Przesądza ostatni nakaz. Zszyty z poprzednimi tworzy wyrok, a siostry, które wożą sędziego w
        skrzyni na narzędzia, dostają podpis od ręki, na masce. Biorą pojazd, zapas, kanistry i
        kapelusz. Znają się na rzeczy: butów prawie nie czuć, kiedy schodzą. Ada daje ci
        pokwitowanie, Bea landrynkę. Odjeżdżają, kłócąc się, czyja to zdobycz, a ty ruszasz dalej w
        skarpetkach, bo formalnie nikt cię nie zdyskwalifikował.

  - id: chase-no-finishers
    scene: [scrapyard, dusk, tow-truck]
    name: {en: A Vintage Year, pl: Udany rocznik}
    text:
      en: >-
        The results are posted on the door of the club in the usual form: a column of names, and
        beside each the same small cross. Colonel Pym calls it a vintage year. The Dunn sisters
        spend the winter going round the course with a trailer and a grapnel, collecting what they
        are owed from gullies and reefs, and wherever they find a driver they dig a proper hole and
        say a few words. They are not hard women. Entries for next year open on Monday, and there is
        already a queue.
      pl: >-
        Wyniki wiszą na drzwiach klubu w zwykłej postaci: kolumna nazwisk, a przy każdym ten sam
        krzyżyk. Pułkownik Pym mówi o wyjątkowo udanym roczniku. Siostry Dunn przez całą zimę
        objeżdżają trasę z przyczepą i bosakiem, odbierając należność z wąwozów i raf, a gdzie
        znajdą kierowcę, kopią porządny dół i mówią parę słów. Nie są bez serca. Zapisy na przyszły
        rok ruszają w poniedziałek i już stoi kolejka.
