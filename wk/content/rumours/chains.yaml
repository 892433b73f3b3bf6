# Tales in two parts. The second is heard only from the first.
encounter:
  - id: rumour-roll-call
    name: {en: School of the Air, pl: Szkoła w eterze}
    icon: radio-tower
    scene: [homestead, dawn, matriarch, radio-mast]
    when: {terrain: [highway, scrub]}
    rumour:
      en: A radio teacher needs someone with wheels, and pays in advance. It will mean a second trip.
      pl: Nauczycielka z radiowej szkoły szuka kogoś z wozem i płaci z góry. Trzeba będzie pojechać dalej.
    bot: {worth: 6}
    text:
      en: >-
        Every morning Miss Abbott calls the roll over a million square kilometres. There were two
        hundred names once, and she still reads them all, leaving a gap after each. For six years
        only Tilly Marsh has said "present". Since Monday there has been a gap after Tilly. Miss
        Abbott has no legs below the knee. She has packed you a box, and put the week's fractions on
        top.
      pl: >-
        Co rano panna Abbott sprawdza obecność na milionie kilometrów kwadratowych. Kiedyś było
        dwieście nazwisk i nadal czyta wszystkie, po każdym robiąc przerwę. Od sześciu lat „jestem”
        odpowiada tylko Tilly Marsh. Od poniedziałku po Tilly też jest cisza. Panna Abbott nie ma
        nóg od kolan w dół. Spakowała ci pudło, a na wierzchu położyła ułamki na ten tydzień.
    do:
      - gain: {fuel: 2, meds: 1, xp: 1}
      - hear: rumour-tilly

  - id: rumour-tilly
    name: {en: Present, pl: Jestem}
    icon: windmill
    scene: [homestead, child]
    sequel: true
    when: {terrain: [scrub, desert]}
    rumour:
      en: The Marsh homestead, where a pupil has stopped answering. Take medicine.
      pl: Farma Marshów, gdzie uczennica przestała się zgłaszać. Weź leki.
    bot: {worth: 8}
    text:
      en: >-
        Tilly is eleven, and has been running the station alone since she was eight; she didn't like
        to mention it in class. On Monday she fell off the windmill. She has set the leg herself,
        out of the encyclopaedia, but she can't work the pedals of the radio, and she is burning
        hot. It is two minutes to nine. She wants to know whether she has been marked absent.
      pl: >-
        Tilly ma jedenaście lat i od trzech sama prowadzi farmę. Nie chciała o tym wspominać na
        lekcji. W poniedziałek spadła z wiatraka. Nogę nastawiła sobie według encyklopedii, ale nie
        da rady kręcić pedałami radia i jest rozpalona. Za dwie minuty dziewiąta. Pyta, czy ma
        wpisaną nieobecność.
    do:
      - choose:
          - id: dose
            label: {en: "Give her the medicine, and pedal", pl: Daj jej leki i siadaj do pedałów}
            cost: {meds: 1}
            do:
              - say:
                  en: >-
                    "Marsh, Tilly." "Present." For a while there is only static, blowing its nose.
                    Tilly says to take Dad's things.
                  pl: >-
                    „Marsh, Tilly”. „Jestem”. Przez chwilę słychać tylko, jak szum wyciera nos.
                    Tilly mówi, żeby wziąć rzeczy taty.
              - {draw-gear: 1, working: true}
              - gain: {water: 2, xp: 3}
          - id: nurse
            label: {en: Sit up with her until it breaks, pl: "Czuwaj, aż gorączka spadnie"}
            do:
              - say:
                  en: It breaks at dawn. She hands in the fractions a day late, with a note from you.
                  pl: Spada o świcie. Tilly oddaje ułamki dzień po terminie, z usprawiedliwieniem od ciebie.
              - gain: {gear: 1, xp: 3}
              - end-turn

  - id: rumour-prospector
    name: {en: Lasseter's Boots, pl: Buty Lassetera}
    icon: treasure-map
    scene: [elder, tent]
    when: {terrain: [highway, desert]}
    rumour:
      en: A dying prospector is giving away his kit, and the way to a reef of gold.
      pl: Umierający poszukiwacz rozdaje sprzęt i zdradza drogę do złotej żyły.
    bot: {worth: 6}
    text:
      en: >-
        He found it at twenty, lost it on the way home, and has looked for sixty years. Last week he
        took off his boots, for the first time in a while, and there was the map. Now he can't stand
        up. "Don't bring me any," he says. "Just go and see that it's there."
      pl: >-
        Znalazł ją, mając dwadzieścia lat, zgubił w drodze do domu i szukał przez następnych
        sześćdziesiąt. W zeszłym tygodniu pierwszy raz od dawna zdjął buty i w jednym była mapa.
        Teraz nie może już wstać. „Nic mi nie przywoź” – mówi. „Sprawdź tylko, że tam jest”.
    do:
      - gain: {gear: 1, water: 1, xp: 1}
      - hear: rumour-reef

  - id: rumour-reef
    name: {en: The Reef, pl: Złota żyła}
    icon: gold-nuggets
    scene: [boulders, glare, skeleton]
    sequel: true
    when: {terrain: [desert, mountains]}
    rumour:
      en: Three hills like women in bonnets, and gold between them. Many went, and left their gear there.
      pl: Trzy wzgórza jak kobiety w czepkach, a między nimi złoto. Wielu tam poszło i zostawiło swój sprzęt.
    bot: {worth: 8}
    text:
      en: >-
        It is there. It is seven miles long and it hurts to look at. All along it lie the people who
        found it before you, each a little way off, under as much as they could lift. Their vehicles
        have sunk to the axles. In the whole country, there is nobody who would give you a cup of
        water for the lot; but dentists take a little, and it makes lovely bullets.
      pl: >-
        Jest. Ma jedenaście kilometrów i aż boli od niej w oczach. Wzdłuż leżą ci, którzy znaleźli
        ją przed tobą, każdy kawałek dalej, pod takim ciężarem, jaki zdołał unieść. Ich wozy zapadły
        się po osie. W całym kraju nikt nie da za to wszystko kubka wody, ale trochę biorą dentyści,
        no i wychodzą z tego śliczne kule.
    do:
      - choose:
          - id: gold
            label: {en: Load up anyway, pl: Ładuj mimo wszystko}
            cost: {damage: 2}
            do:
              - say:
                  en: You know better, and it makes no difference. The springs groan all the way.
                  pl: Wiesz, że to głupie, i nic to nie zmienia. Resory jęczą całą drogę.
              - gain: {ammo: 4, any: 3, xp: 2}
          - id: leavings
            label: {en: Take what they threw out to make room, pl: "Weź to, co wyrzucili, żeby zrobić miejsce"}
            do:
              - say:
                  en: Tools, guns, a full canteen. On your way out you sound the horn, in case he can hear.
                  pl: Narzędzia, broń, pełna manierka. Odjeżdżając, trąbisz, na wypadek gdyby mógł usłyszeć.
              - {draw-gear: 1, working: true}
              - gain: {water: 1, xp: 3}

  - id: rumour-wanted
    name: {en: Wanted, pl: Poszukiwana}
    icon: wanted-reward
    scene: [dusk, gunman]
    when: {terrain: [scrub, mountains]}
    rumour:
      en: Kate Quinlan, the tanker thief, is lying up wounded. There is a price on her, and she can still shoot.
      pl: Kate Quinlan, złodziejka cystern, leży gdzieś ranna. Jest za nią nagroda, a strzelać jeszcze umie.
    bot: {worth: 7}
    text:
      en: >-
        The poster says that she stole nine tankers from the Water Board. It doesn't say where she
        left them, which was in nine dry towns. She is propped against a rock with a hole in her
        side and a revolver on her knee. "The reward's genuine," she says. "I'd want you to know
        that. Mine's further off, but it's bigger."
      pl: >-
        Na liście gończym piszą, że ukradła Zarządowi Wód dziewięć cystern. Nie piszą, gdzie je
        zostawiła: w dziewięciu miasteczkach bez wody. Siedzi oparta o skałę, z dziurą w boku i
        rewolwerem na kolanie. „Nagroda jest prawdziwa” – mówi. „Żeby nie było. Moja leży dalej, ale
        jest większa”.
    do:
      - choose:
          - id: arrest
            label: {en: Take her in, pl: Odstaw ją Zarządowi}
            do:
              - fight:
                  type: human
                  figure: gunman
                  health: 2
                  attack: ranged
                  dice: [blue, green]
                  rewards: {any: 3, xp: 1}
                  defeated: [take-gear: revolver]
                name: {en: Kate Quinlan, pl: Kate Quinlan}
                icon: bandana
          - id: tend
            label: {en: Get the bullet out, pl: Wyjmij kulę}
            do:
              - test: aid
                difficulty: 1
                success:
                  - say:
                      en: She swears beautifully throughout, and then draws on your sleeve with a burnt stick.
                      pl: Przez cały czas pięknie klnie, a potem rysuje ci coś węglem na rękawie.
                  - gain: {ammo: 2, xp: 2}
                failure:
                  - say:
                      en: It is too deep. She tells you the place anyway, and asks you to stay until it gets dark.
                      pl: Siedzi za głęboko. Kate i tak zdradza ci miejsce i prosi, żeby zostać z nią do zmroku.
                  - gain: {xp: 1}
                  - end-turn
              - hear: rumour-tenth-tanker

  - id: rumour-tenth-tanker
    name: {en: The Tenth Tanker, pl: Dziesiąta cysterna}
    icon: water-tank
    scene: [homestead, vehicle-prime-mover]
    sequel: true
    when: {terrain: [scrub, highway]}
    rumour:
      en: Kate Quinlan's hideout, with all that she put by. Nobody is guarding it.
      pl: Kryjówka Kate Quinlan ze wszystkim, co odłożyła. Nikt jej nie pilnuje.
    bot: {worth: 8}
    text:
      en: >-
        It is under a haystack, with her tools and her good coat. A list of ten towns is taped to
        the dashboard. Nine are crossed off. The tenth is just over the hill, and from here you can
        see them, queuing at a tap with nothing coming out.
      pl: >-
        Stoi pod stogiem, razem z narzędziami i jej wyjściowym płaszczem. Do deski rozdzielczej
        przyklejono listę dziesięciu miasteczek. Dziewięć jest skreślonych. Dziesiąte leży tuż za
        wzgórzem i widać stąd kolejkę do kranu, z którego nic nie leci.
    do:
      - {draw-gear: 1, working: true}
      - choose:
          - id: keep
            label: {en: Keep it for your own people, pl: Zatrzymaj ją dla swoich}
            do:
              - say:
                  en: It is only a list.
                  pl: To tylko lista.
              - gain: {water: 2}
              - when: {rivals: false}
                then: [everyone: [gain: {any: 2}]]
                otherwise: [gain: {any: 2}]
          - id: deliver
            label: {en: "Put on the coat, and drive it over", pl: Włóż płaszcz i zawieź im wodę}
            do:
              - say:
                  en: They had heard that she was dead. By next week you are on the poster.
                  pl: Słyszeli, że nie żyje. Za tydzień na liście gończym jest twoja twarz.
              - gain: {fuel: 2, xp: 4}
        party: true

  - id: rumour-postman
    name: {en: Dead Letter, pl: List niedoręczony}
    icon: envelope
    scene: [coast, traveller]
    when: {at: coast, unless: {at: destination}}
    rumour:
      en: The last postman is retiring, and giving away what he could not deliver. One letter must go overseas.
      pl: Ostatni listonosz odchodzi na emeryturę i rozdaje, czego nie doręczył. Jeden list musi popłynąć za morze.
    bot: {worth: 6}
    text:
      en: >-
        He has been working through the same sack since the Scourge, and has run out of land. Two
        items are left. The parcel is for a town that is now a crater, so you may as well have it.
        The letter is for a Miss Ellery, who went abroad. It has been steamed open by so many people
        along the way that he can tell you it is a yes.
      pl: >-
        Od Dopustu roznosi ten sam worek i właśnie skończył mu się ląd. Zostały dwie przesyłki.
        Paczka jest do miasta, które dziś jest kraterem, więc możesz ją sobie wziąć. List jest do
        panny Ellery, która wyjechała za granicę. Po drodze tyle osób otwierało go nad parą, że
        listonosz może ci zdradzić treść: odpowiedź brzmi „tak”.
    do:
      - {draw-gear: 1, working: true}
      - gain: {xp: 1}
      - hear: rumour-miss-ellery

  - id: rumour-miss-ellery
    name: {en: Miss Ellery, pl: Panna Ellery}
    icon: love-letter
    scene: [quay, matriarch]
    sequel: true
    when: {at: destination, unless: {space: tasmania}}
    rumour:
      en: Miss Ellery keeps a chandler's shop overseas. She has waited a long time, and will be generous.
      pl: Panna Ellery prowadzi za morzem sklep żeglarski. Długo czekała i będzie hojna.
    bot: {worth: 8}
    text:
      en: >-
        She reads it standing up, among the rope. She had asked him on a Friday, and sailed on the
        Monday, when there was no answer. Since then she has had two husbands, five children and a
        good life, and has thought him a coward every day of it. "Well," she says. "That's a lot to
        put back." She turns the sign on the door to CLOSED.
      pl: >-
        Czyta na stojąco, między zwojami lin. Zapytała go w piątek, a w poniedziałek, nie
        doczekawszy się odpowiedzi, odpłynęła. Miała potem dwóch mężów, pięcioro dzieci i dobre
        życie, i każdego dnia uważała go za tchórza. „No cóż” – mówi. „Sporo będzie do odwołania”.
        Odwraca tabliczkę na drzwiach na ZAMKNIĘTE.
    do:
      - say:
          en: She insists on paying the postage, with interest.
          pl: Upiera się, że zapłaci za znaczek, z odsetkami.
      - {draw-gear: 1, working: true, aquatic: true}
      - gain: {any: 3, xp: 2}

  - id: rumour-gum-tree
    name: {en: A Long Way from Home, pl: Daleko od domu}
    icon: seedling
    scene: [village, matriarch]
    when: {at: destination, unless: {space: tasmania}}
    rumour:
      en: An exile overseas will pay well to have something small carried back to Australia.
      pl: Emigrantka zza morza dobrze zapłaci za przewiezienie drobiazgu do Australii.
    bot: {worth: 7}
    text:
      en: >-
        There is one gum tree on this island, and Mrs Nguyen sits under it, crushing a leaf now and
        then to smell. Her husband is in the tea caddy. He wanted to go back to the farm, and she
        can't face the boat. She pays half now. The other half is under the tank stand, where they
        buried it on the night that they left, for when things settled down.
      pl: >-
        Na tej wyspie rośnie jeden eukaliptus. Siedzi pod nim pani Nguyen i co jakiś czas rozciera w
        palcach liść, żeby powąchać. Mąż jest w puszce po herbacie. Chciał wrócić na farmę, a ona
        nie zniesie już rejsu. Połowę płaci teraz. Druga połowa leży pod zbiornikiem, gdzie zakopali
        ją w noc ucieczki, na czas, aż wszystko się uspokoi.
    do:
      - {draw-gear: 1, working: true}
      - gain: {water: 1, xp: 2}
      - hear: rumour-farm

  - id: rumour-farm
    name: {en: Under the Tank Stand, pl: Pod zbiornikiem}
    icon: barn
    scene: [homestead, drover, child]
    sequel: true
    when: {terrain: [scrub, highway], at: australia}
    rumour:
      en: The Nguyens' farm, where his ashes belong and their savings are buried. Someone may live there now.
      pl: Farma Nguyenów. Tam mają spocząć prochy i tam zakopano oszczędności. Ktoś może już w niej mieszkać.
    bot: {worth: 8}
    text:
      en: >-
        There is washing on the line. The family who found the place empty have kept up his mango
        trees, and call him the Old Boss; they know him by his labels, and by the way that he hung a
        gate. They all come out to see him scattered, with their hats off. The children are
        barefoot. Nobody has ever thought to dig under the tank.
      pl: >-
        Na sznurze wisi pranie. Rodzina, która zastała dom pusty, dba o jego mangowce i nazywa go
        Starym Gospodarzem. Znają go z etykietek i z tego, jak osadził furtkę. Na rozsypanie prochów
        wychodzą wszyscy, z kapeluszami w rękach. Dzieci są bose. Nikomu nie przyszło do głowy kopać
        pod zbiornikiem.
    do:
      - choose:
          - id: dig
            label: {en: Dig up your wages, pl: Wykop swoją zapłatę}
            do:
              - say:
                  en: They lend you the spade, and watch it all go into your vehicle.
                  pl: Pożyczają ci łopatę i patrzą, jak wszystko znika w twoim wozie.
              - {draw-gear: 1, working: true}
              - gain: {any: 3, xp: 1}
          - id: tell
            label: {en: Tell the children where to dig, pl: "Powiedz dzieciom, gdzie kopać"}
            do:
              - say:
                  en: You are two miles off when you hear the shout. The cab is full of mangoes.
                  pl: Okrzyk dobiega cię trzy kilometry dalej. W szoferce masz pełno mango.
              - gain: {water: 2, xp: 4}
              - heal: 3
