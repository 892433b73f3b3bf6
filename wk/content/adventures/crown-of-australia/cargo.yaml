# A lot at each destination: two crates, or a third at a risk to you or to the ship.
story:
  - id: crown-apples-lot
    scene: [orchard, matriarch, crates]
    text:
      en: >-
        Mrs Pell has nine hundred trees and one ladder, and would rather the crop went to politics
        than to the possums, though she says it was close. Two crates is a sensible load. They are
        very round apples, she warns you, and in any kind of a sea they get out and go about the
        deck in a body. A third crate would put the boat down past her marks, unless it were the
        small keeping sort, and those are at the top of the old tree, over the gorge.
      pl: >-
        Pani Pell ma dziewięćset drzew i jedną drabinę. Woli oddać zbiory politykom niż oposom,
        choć przyznaje, że się wahała. Dwie skrzynie to rozsądny ładunek. Jabłka są wyjątkowo
        okrągłe, uprzedza, i przy byle fali wychodzą gromadą na pokład. Z trzecią skrzynią łódź
        siądzie poniżej znaków, chyba że weźmiesz drobną, zimową odmianę. Ta rośnie na czubku
        starej jabłoni, nad wąwozem.
    do:
      - choose:
          - id: overload
            label:
              en: Put her down past her marks (3 crates, overloaded)
              pl: Zanurz łódź poniżej znaków (3 skrzynie, przeciążenie)
            bot: {worth: 8}
            when: {unless: {deed: crown-overloaded}}
            do: [{advance: crown-apples, by: 3}, remember: crown-overloaded]
          - id: earn
            label:
              en: Climb the old tree (3 crates or 1)
              pl: Wejdź na starą jabłoń (3 skrzynie albo 1)
            bot: {worth: 8}
            do:
              - test: survival
                difficulty: 2
                success:
                  - say:
                      en: There is a fine view, which you don't look at.
                      pl: Widok jest piękny, ale wolisz nie patrzeć.
                  - {advance: crown-apples, by: 3}
                failure:
                  - say:
                      en: A crate breaks your fall.
                      pl: Upadek amortyzuje jedna ze skrzyń.
                  - advance: crown-apples
                  - wounds: 1
          - id: two
            label:
              en: Take a sensible load (2 crates)
              pl: Weź rozsądny ładunek (2 skrzynie)
            bot: {worth: 6}
            do: [{advance: crown-apples, by: 2}]

  - id: crown-ewes-lot
    scene: [new-zealand, drover, sheep]
    text:
      en: >-
        Hemi Parata, stock agent to the New Commonwealth, leans on a gate and says that they can
        probably spare a few, having sixty million. He is curious about your election; here they
        tried a monarch at a distance and found that the distance was the good part. Two crates,
        then, and mind, they drink like shearers. He can jam in a third if you aren't fond of the
        boat. Or shear them first, and they will pack much smaller.
      pl: >-
        Hemi Parata, agent hodowlany Nowej Wspólnoty, opiera się o bramę i mówi, że kilka sztuk
        się znajdzie, bo mają sześćdziesiąt milionów. Ciekawią go wasze wybory; tu próbowano
        monarchii na odległość i najlepsza okazała się odległość. A więc dwie skrzynie, tylko
        uwaga, piją jak postrzygacze. Trzecią dopchnie, jeśli nie zależy ci na łodzi. Możesz je
        też najpierw ostrzyc, wtedy zajmą o wiele mniej miejsca.
    do:
      - choose:
          - id: overload
            label:
              en: Jam in a third (3 crates, overloaded)
              pl: Dopchnij trzecią (3 skrzynie, przeciążenie)
            bot: {worth: 8}
            when: {unless: {deed: crown-overloaded}}
            do: [{advance: crown-ewes, by: 3}, remember: crown-overloaded]
          - id: earn
            label:
              en: Shear them first (3 crates or 1)
              pl: Najpierw je ostrzyż (3 skrzynie albo 1)
            bot: {worth: 8}
            do:
              - test: blades
                difficulty: 2
                success:
                  - say:
                      en: Inside, they are quite small animals.
                      pl: W środku to całkiem nieduże zwierzęta.
                  - {advance: crown-ewes, by: 3}
                failure:
                  - say:
                      en: Half of them leave over the top of you.
                      pl: Połowa stada wychodzi po tobie.
                  - advance: crown-ewes
                  - wounds: 1
          - id: two
            label:
              en: Take two, woolly (2 crates)
              pl: Weź dwie, z wełną (2 skrzynie)
            bot: {worth: 6}
            do: [{advance: crown-ewes, by: 2}]

  - id: crown-shells-lot
    scene: [solomon-islands, elder, crates]
    text:
      en: >-
        Every time Selwyn Maelasi digs his garden he turns up somebody else's war. He has it
        stacked by nationality behind the church, and he would be obliged if you took it back to a
        continent that has room for it. The small ones, he adds, are handy in an argument. Two
        crates will ride safely. Three will go through the bottom of most boats, unless the steel
        noses are taken off first, a job that he will be glad to watch from the next island.
      pl: >-
        Ilekroć Selwyn Maelasi przekopuje ogródek, trafia na cudzą wojnę. Trzyma ją za kościołem,
        ułożoną według narodowości, i będzie wdzięczny, jeśli zabierzesz ją na kontynent, gdzie
        jest więcej miejsca. Te mniejsze, dodaje, przydają się w dyskusji. Dwie skrzynie dojadą
        bezpiecznie. Trzy przebiją dno większości łodzi, chyba że odkręci się stalowe czepce,
        czemu chętnie przyjrzy się z sąsiedniej wyspy.
    do:
      - choose:
          - id: overload
            label:
              en: Chance the boat's bottom (3 crates, overloaded)
              pl: Zaryzykuj dno łodzi (3 skrzynie, przeciążenie)
            bot: {worth: 8}
            when: {unless: {deed: crown-overloaded}}
            do: [{advance: crown-shells, by: 3}, remember: crown-overloaded]
          - id: earn
            label:
              en: Unscrew the noses (3 crates or 1)
              pl: Odkręć czepce (3 skrzynie albo 1)
            bot: {worth: 8}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: Left-hand thread. It is as well that you noticed.
                      pl: Lewy gwint. Dobrze, że to widzisz w porę.
                  - {advance: crown-shells, by: 3}
                failure:
                  - say:
                      en: Selwyn gets the pond that he has always wanted.
                      pl: Selwyn ma wreszcie wymarzony staw.
                  - advance: crown-shells
                  - wounds: 1
          - id: two
            label:
              en: Take what rides safely (2 crates)
              pl: Weź tyle, ile bezpiecznie (2 skrzynie)
            bot: {worth: 6}
            do: [{advance: crown-shells, by: 2}]

  - id: crown-coffee-lot
    scene: [new-guinea, islander, crates]
    text:
      en: >-
        The fires go through the highlands every year, so the co-operative's coffee comes down the
        mountain ready roasted. Grace Kuman, who keeps its books, knows to the bean what Melbourne
        would pay and is letting you have two crates as a sample. Every pirate downwind will know
        what you are carrying. You can heap a third on deck in wet sacks, at the boat's expense;
        she also has one in proper light tins, which she is saving for somebody who can make her a
        serious offer.
      pl: >-
        Pożary przechodzą przez góry co roku, więc kawa spółdzielni zjeżdża na dół od razu palona.
        Grace Kuman, która prowadzi księgi, wie co do ziarna, ile zapłaciłoby Melbourne, i daje ci
        dwie skrzynie na próbę. Każdy pirat po zawietrznej pozna, co wieziesz. Trzecią możesz
        zwalić na pokład w mokrych workach, kosztem łodzi. Grace ma też jedną w porządnych,
        lekkich puszkach, ale trzyma ją dla kogoś z poważną ofertą.
    do:
      - choose:
          - id: overload
            label:
              en: Heap the deck with sacks (3 crates, overloaded)
              pl: Zawal pokład workami (3 skrzynie, przeciążenie)
            bot: {worth: 8}
            when: {unless: {deed: crown-overloaded}}
            do: [{advance: crown-coffee, by: 3}, remember: crown-overloaded]
          - id: earn
            label:
              en: Make her a serious offer (3 crates or 1)
              pl: Złóż poważną ofertę (3 skrzynie albo 1)
            bot: {worth: 8}
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: You seem to have promised her a trade treaty.
                      pl: Wygląda na to, że masz z nią traktat handlowy.
                  - {advance: crown-coffee, by: 3}
                failure:
                  - say:
                      en: An hour later you have less coffee, and have thanked her.
                      pl: Po godzinie masz mniej kawy i jeszcze za to dziękujesz.
                  - advance: crown-coffee
                  - lose: {any: 1}
          - id: two
            label:
              en: Accept the sample (2 crates)
              pl: Przyjmij próbkę (2 skrzynie)
            bot: {worth: 6}
            do: [{advance: crown-coffee, by: 2}]

  - id: crown-batteries-lot
    scene: [trash-city, mechanic, crates]
    text:
      en: >-
        In Trash City the battery sorters are a caste of their own, and test the stock by licking
        it. Their forewoman, Nine Volt, has not tasted food since she was six. She picks you out
        two crates of live ones and shows you how to wire them to your engine for the road. They
        are mostly lead. A third crate will be felt by any hull afloat, unless you want the light
        kind, which are kept in a pit by themselves because of what they do.
      pl: >-
        W Mieście Śmieci sortowacze akumulatorów tworzą osobną kastę i sprawdzają towar językiem.
        Ich brygadzistka, Dziewiątka, nie czuje smaku od szóstego roku życia. Wybiera ci dwie
        skrzynie żywych i pokazuje, jak na drogę podpiąć je do silnika. To głównie ołów. Trzecią
        skrzynię odczuje każdy kadłub, chyba że wolisz te lekkie, które ze względu na swoje
        zwyczaje leżą w osobnym dole.
    do:
      - choose:
          - id: overload
            label:
              en: Pile on the lead (3 crates, overloaded)
              pl: Dorzuć ołowiu (3 skrzynie, przeciążenie)
            bot: {worth: 8}
            when: {unless: {deed: crown-overloaded}}
            do: [{advance: crown-batteries, by: 3}, remember: crown-overloaded]
          - id: earn
            label:
              en: Go down into the pit (3 crates or 1)
              pl: Zejdź do dołu (3 skrzynie albo 1)
            bot: {worth: 8}
            do:
              - test: tech
                difficulty: 2
                success:
                  - say:
                      en: You leave the swollen ones alone, and keep your eyebrows.
                      pl: Spuchniętych nie ruszasz i brwi zostają na miejscu.
                  - {advance: crown-batteries, by: 3}
                failure:
                  - say:
                      en: It burns pink, and takes a good crate with it.
                      pl: Pali się na różowo i zabiera ze sobą dobrą skrzynię.
                  - advance: crown-batteries
                  - contamination: 1
          - id: two
            label:
              en: Take the two she picked (2 crates)
              pl: Weź te, które wybrała (2 skrzynie)
            bot: {worth: 6}
            do: [{advance: crown-batteries, by: 2}]

  - id: crown-cores-lot
    scene: [vault, machine]
    text:
      en: >-
        Behind a door marked STATIONERY, a machine with a pleasant voice asks for your requisition
        number and accepts "seven". Two cores roll down a chute in lead jackets. They are warm,
        like eggs, and a kettle of seawater stood on top will give you something to drink all the
        way home. The machine is happy to issue a third. It notes that the jackets weigh more than
        most boats care for, and that some staff prefer to take theirs without, and dress the
        burns.
      pl: >-
        Za drzwiami z napisem MATERIAŁY BIUROWE maszyna o miłym głosie prosi o numer
        zapotrzebowania i zadowala się odpowiedzią „siedem”. Z rynny wytaczają się dwa rdzenie w
        ołowianych koszulkach. Są ciepłe jak jajka, a postawiony na nich czajnik morskiej wody
        napoi cię przez całą drogę. Maszyna chętnie wyda trzeci. Zaznacza, że koszulki ważą
        więcej, niż lubi większość łodzi, i że część personelu bierze bez, a potem opatruje
        oparzenia.
    do:
      - choose:
          - id: overload
            label:
              en: Requisition a third (3 crates, overloaded)
              pl: Pobierz trzeci (3 skrzynie, przeciążenie)
            bot: {worth: 8}
            when: {unless: {deed: crown-overloaded}}
            do: [{advance: crown-cores, by: 3}, remember: crown-overloaded]
          - id: earn
            label:
              en: Carry one without its jacket (3 crates or 1)
              pl: Wynieś jeden bez koszulki (3 skrzynie albo 1)
            bot: {worth: 8}
            do:
              - test: aid
                difficulty: 2
                success:
                  - say:
                      en: Wet bandages, long tongs and no dawdling.
                      pl: Mokre bandaże, długie szczypce i żadnego marudzenia.
                  - {advance: crown-cores, by: 3}
                failure:
                  - say:
                      en: You drop it on another, and both melt through the floor.
                      pl: Upuszczasz go na drugi i oba wtapiają się w podłogę.
                  - advance: crown-cores
                  - radiation: 1
          - id: two
            label:
              en: Sign for two (2 crates)
              pl: Pokwituj dwa (2 skrzynie)
            bot: {worth: 6}
            do: [{advance: crown-cores, by: 2}]
