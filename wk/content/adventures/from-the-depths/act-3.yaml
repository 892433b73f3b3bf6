story:
  - id: depths-call
    scene: [control-room, lamplight, scientist]
    text:
      en: >-
        Ivy Lum lays out everything that she has: any word that you have sent her, and weeks of
        clicks taken down off the cable at night. It is not a monster, she says, or not only. It is
        staff. It thinks that the harbours are a fault, and it will come to a bell rung under water,
        three and two, because that is how the foreman used to call it. With the whole manual she
        could tell it that the job is done. Without, there is the gun. Nance unscrews the tug's bell
        and splices forty metres of chain to it. "It'll listen till the new moon," she says. "And it
        gets bigger with every port."
      pl: >-
        Ivy Lum rozkłada wszystko, co ma: każdą wieść od ciebie i całe tygodnie trzasków spisanych
        nocami z kabla. To nie potwór, mówi, a przynajmniej nie tylko. To personel. Uważa porty za
        usterkę i przypłynie do dzwonu bijącego pod wodą, trzy razy i dwa, bo tak wołał go
        brygadzista. Mając całą instrukcję, umiałaby mu przekazać, że robota skończona. Bez niej
        zostaje armata. Nance odkręca dzwon holownika i mocuje do niego czterdzieści metrów
        łańcucha. „Będzie nasłuchiwał do nowiu” – mówi. „A z każdym portem jest większy”.
    do:
      - remember: depths-call
      - when: {deed: depths-hushed}
        then: [story: depths-found-out]
      - when: {deed: depths-told}
        then: [story: depths-stoker]
      - when: {deed: depths-robbed}
        then: [story: depths-reckoning]

  - id: depths-found-out
    scene: [deck, rain, gang]
    text:
      en: >-
        A stoker looking for a rag finds Ivy's other shoe, and reads what is in it aloud in the
        mess. By the time you hear, the crew have drawn a chalk line round every piece of Telegraph
        steel on the ship and are refusing to step on it. Several of them had homes on a waterfront.
        They do not say that you could have stopped it. They only want to know, since they are going
        to be eaten on your say-so, what else you have been paid not to mention.
      pl: >-
        Palacz szuka szmaty, znajduje zapasowy but Ivy i odczytuje w mesie jego zawartość. Zanim się
        o tym dowiadujesz, załoga obrysowała kredą każdy kawałek telegraficznej stali na statku i
        odmawia po nim stąpać. Niejedno z nich miało dom przy nabrzeżu. Nie twierdzą, że dało się
        temu zapobiec. Chcą tylko wiedzieć, skoro mają zostać zjedzeni na twoje słowo, o czym
        jeszcze płacono ci nie wspominać.
    do:
      - test: negotiation
        difficulty: 2
        success:
          - say:
              en: >-
                You tell them all of it, and then how thick the poles are. The chalk wears off by
                Friday.
              pl: Mówisz im wszystko, a potem podajesz grubość słupów. Kreda ściera się do piątku.
        failure:
          - say:
              en: They hear you out politely. In the morning there are empty hammocks.
              pl: Słuchają uprzejmie do końca. Rano część hamaków jest pusta.
          - {advance: depths-crew, by: -2}

  - id: depths-stoker
    scene: [quay, fog, official]
    text:
      en: >-
        There is a man at the foot of the gangway with a cardboard suitcase and the remains of an
        egg on his lapel. Mr Dacre has been burnt in effigy in four cities, and has walked here. He
        does not bear a grudge; he would have sent it too, he thinks, at her age. He has brought the
        only thing that he took from his office, the original schedule of test signals, and he would
        like to be present when his mistake is corrected. He understands that there is an opening
        for someone to shovel.
      pl: >-
        U stóp trapu stoi człowiek z tekturową walizką i resztką jajka na klapie. Kukłę pana Dacre'a
        spalono w czterech miastach, a on sam przyszedł tu pieszo. Nie chowa urazy; w jej wieku
        pewnie też by nadał. Przyniósł jedyną rzecz, jaką zabrał z gabinetu, oryginalny wykaz
        sygnałów próbnych, i chciałby być obecny przy naprawianiu swojego błędu. Słyszał, że jest
        wolne miejsce przy łopacie.
    do: [advance: depths-crew, advance: depths-signal]

  - id: depths-reckoning
    scene: [bar, brute]
    text:
      en: >-
        Ma Gannet has been eating off her knees for weeks, and it has not sweetened her. Her eldest
        brings the message, stooping a little under the doorway of wherever you thought you were
        safe. Ma has heard that you are about to take her table out to be sunk. She will accept its
        weight in steel, today. Otherwise he has been told to bring back something of yours, about
        the same size, and he has been given a saw.
      pl: >-
        Mama Gannet od tygodni jada z kolan i wcale od tego nie złagodniała. Wiadomość przynosi
        najstarszy syn, schylając się w drzwiach miejsca, które uchodziło za bezpieczne. Mama
        słyszała, że zamierzasz wypłynąć jej stołem i go zatopić. Przyjmie równowartość w stali,
        dzisiaj. W przeciwnym razie syn ma przywieźć coś twojego, mniej więcej tej samej wielkości,
        i dostał w tym celu piłę.
    do:
      - choose:
          - id: steel
            label: {en: Send her the steel (2 scrap), pl: Odeślij jej stal (2 sztuki złomu)}
            when: {at-least: {depths-scrap: 2}}
            do: [{advance: depths-scrap, by: -2}]
            bot: {worth: 0}
          - id: saw
            label: {en: Discuss the saw, pl: Podyskutuj o pile}
            do:
              - fight:
                  type: human
                  figure: brute
                  health: 4
                  attack: melee
                  dice: [green, green]
                  rewards: {xp: 1}
                  survives: [damage: 2]
                name: {en: The Eldest Gannet, pl: Najstarszy Gannet}
                icon: hand-saw

  - id: depths-bell
    scene: [deck, dusk, mechanic, bell]
    text:
      en: >-
        The bell goes over the stern with a sock tied round its clapper, and a string on the sock.
        After that nobody has anything to do. The crew write letters, or have them written. The cook
        uses up the good onions. Nance goes round with a hammer, tapping each rivet and listening,
        and when she gets back to the first she starts again. The next time that this ship leaves
        harbour, somebody will pull the string. Whatever you want mended, bought or healed, there
        will be no better moment, and possibly no other.
      pl: >-
        Dzwon idzie za rufę ze skarpetą na sercu i sznurkiem przy skarpecie. Potem nikt nie ma już
        nic do roboty. Załoga pisze listy albo je dyktuje. Kucharz zużywa dobrą cebulę. Nance
        obchodzi statek z młotkiem, opukuje każdy nit i nasłuchuje, a gdy wraca do pierwszego,
        zaczyna od nowa. Kiedy holownik następny raz wyjdzie z portu, ktoś pociągnie za sznurek.
        Jeśli chcesz coś naprawić, kupić albo wyleczyć, lepszej chwili nie będzie, a możliwe, że
        żadnej.
    do: [remember: depths-bell]

  - id: depths-new-moon
    scene: [quay, night, mechanic]
    text:
      en: >-
        NO MOON TONIGHT, says the telegram. SAILING WITH YOU OR WITHOUT. TREWIN. You get there by
        means that you never afterwards remember, and jump the last two metres as she pulls away
        from the wharf. Nothing is stowed. A hatch has been left off. "Nice of you," says Nance.
      pl: >-
        DZIŚ NÓW, głosi depesza. WYPŁYWAM Z WAMI ALBO BEZ. TREWIN. Docierasz na miejsce sposobami,
        których później nie pamiętasz, i ostatnie dwa metry pokonujesz skokiem, bo holownik już
        odbija. Nic nie jest zamocowane. Ktoś nie zamknął luku. „Miło z waszej strony” – mówi Nance.
    do: [remember: depths-bell, {advance: depths-flood, by: 4}]

  - id: depths-rises
    scene: [kraken-deck, night]
    text:
      en: >-
        Within sight of land, with everyone who could get here crowded aboard, you pull the string.
        Three and two. The gulls leave. Then the sea on both sides goes smooth and begins to climb,
        and an eye the size of a roundabout comes up level with the wheelhouse. It looks for the
        foreman. It looks at the gun, the tyres and the welding, and you watch it arrive at a
        classification: wreck, unauthorised, not yet sunk. Eight arms stand up out of the water,
        banded orange and white. "Mind my paint," says Nance, and rings for full ahead.
      pl: >-
        Gdy widać już ląd, a na pokładzie tłoczą się wszyscy, którzy zdołali dotrzeć, ciągniesz za
        sznurek. Trzy i dwa. Mewy odlatują. Morze po obu burtach wygładza się i zaczyna rosnąć, aż
        na wysokości sterówki staje oko wielkości ronda. Szuka brygadzisty. Ogląda armatę, opony i
        spawy, a ty widzisz, jak dochodzi do klasyfikacji: wrak, samowolny, jeszcze niezatopiony. Z
        wody wstaje osiem ramion w pomarańczowo-białe pasy. „Uważać na lakier” – mówi Nance i daje
        całą naprzód.
    do:
      - when: {deed: depths-promised}
        then:
          - say:
              en: >-
                Five Gannets come round the point in five boats, throwing gelignite. It is hurt, and
                it will be much harder to talk to.
              pl: >-
                Zza cypla wypada pięciu Gannetów w pięciu łodziach i ciska dynamitem. Kraken krwawi
                i dużo trudniej będzie się z nim dogadać.
          - {advance: depths-wounds, by: 3}
          - {raise-goal: depths-signal, by: 3}
      - when: {deed: depths-soft-spot}
        then:
          - say:
              en: You know where to look. The first shot goes in behind the left eye.
              pl: Wiesz, gdzie patrzeć. Pierwszy pocisk wchodzi tuż za lewym okiem.
          - {advance: depths-wounds, by: 3}
      - when: {deed: depths-admiral}
        then:
          - say:
              en: >-
                The Admiral, who has never seen the sea, says "Hard a-port" a full second before
                there is any reason to. With him beside the helm, a turn of the wheel dodges two blows.
              pl: >-
                Admirał, który pierwszy raz widzi morze, mówi „lewo na burt” sekundę wcześniej, niż
                jest po temu powód. Gdy stoi przy sterze, jeden zwrot wymija dwa ciosy.
      - when: {deed: depths-calf-home}
        then:
          - say:
              en: >-
                Something small climbs onto the bell and signals urgently in pink. The great eye
                hesitates, and the arms will be a little more careful of the hull.
              pl: >-
                Coś małego wdrapuje się na dzwon i gorączkowo miga na różowo. Wielkie oko się waha,
                a ramiona będą odtąd trochę ostrożniejsze z kadłubem.
          - {advance: depths-signal, by: 2}
          - {raise-goal: depths-flood, by: 2}
      - when: {deed: depths-calf-sold}
        then:
          - say:
              en: >-
                An arm finds the bucket that the calf was in, and turns it over twice. After that it
                is not just work.
              pl: >-
                Ramię znajduje wiadro po młodym i dwa razy je obraca. Od tej chwili to już nie tylko
                praca.
          - {advance: depths-flood, by: 2}

  - id: depths-stung
    scene: [kraken-deck, fire]
    text:
      en: >-
        It stops. All eight arms go under, and for the length of a held breath there is only the
        engine. Wrecks do not answer back; it has never had one that did. When it comes up again the
        stripes have begun to flash, and it is holding the end of a breakwater. You have been
        reclassified as a hazard. "Don't stand under that," says Nance. But it has to bring the eye
        in close now, to aim.
      pl: >-
        Przestaje. Wszystkie osiem ramion znika pod wodą i przez jeden wstrzymany oddech słychać
        tylko silnik. Wraki się nie stawiają; takiego jeszcze nie miał. Kiedy wynurza się znowu,
        pasy na nim migają, a w ramieniu trzyma kawał falochronu. Od tej chwili figurujecie jako
        zagrożenie. „Nie stawać pod tym” – mówi Nance. Żeby wycelować, musi jednak przysunąć oko.
    do: [remember: depths-stung]

  - id: depths-frantic
    scene: [kraken-deck]
    text:
      en: >-
        The colours go out. It is grey now, and old, and nothing in its instructions covers this. It
        gives up sweeping and sorting. It wraps itself round the tug as a child does round a leg,
        and the deck tilts, and under the rail something opens that was made for cutting through
        sunken battleships. One arm, all by itself, has started stitching up the others. The cook
        brings round the last of the tea.
      pl: >-
        Kolory gasną. Jest teraz szary i stary, a instrukcja niczego takiego nie przewiduje. Już nie
        zamiata i nie sortuje. Oplata holownik, jak dziecko czepia się nogi, pokład się przechyla, a
        pod relingiem otwiera się coś, co stworzono do przecinania zatopionych pancerników. Jedno
        ramię na własną rękę zaczyna zszywać pozostałe. Kucharz roznosi resztkę herbaty.
    do: [remember: depths-frantic]
