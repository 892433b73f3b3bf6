# The Trader learns what his name is worth. He tells it himself, to a customer.
encounter:
  - id: quest-trader-note
    name: {en: Good for One Tin, pl: Bon na jedną puszkę}
    icon: opened-food-can
    scene: [market, child, stall]
    quest: trader
    when: {unless: {deed: quest-trader-presented}}
    text:
      en: >-
        "Come in, touch anything. Why do I look ill? That I'll tell you for nothing. This morning a
        child, so high, hands me a paper. GOOD FOR ONE TIN, HADDAD'S. My grandmother's writing! The
        week the banks shut, Teta gave them as change. I say, habibti, where did you get this
        antique? She says it's her wages. I say, who would take such a thing? She says, everybody.
        She says it's money. She says, everybody knows a Haddad always pays. And she looks at me."
      pl: >-
        „Proszę, proszę, wszystko można dotykać. Czemu źle wyglądam? To akurat powiem za darmo. Rano
        dziecko, o, takie, daje mi papierek. BON NA JEDNĄ PUSZKĘ, HADDAD. Pismo mojej babki! Jak
        zamknęli banki, teta wydawała nimi resztę. Mówię: habibti, skąd masz ten antyk? Ona, że to
        wypłata. Mówię: a kto by to przyjął? Ona, że każdy. Że to pieniądz. Że przecież wiadomo,
        Haddad zawsze płaci. I patrzy na mnie”.
    do:
      - remember: quest-trader-presented
      - choose:
          - id: pay
            label: {en: Pay the child, pl: Wypłać dziecku}
            cost: {any: 1}
            do:
              - say:
                  en: '"So I paid. And she runs off shouting, it''s true, it''s true, he''s real. Worst sale I ever made."'
                  pl: „No to wypłaciłem. A ona leci i krzyczy, że to prawda, że on istnieje. Najgorszy interes w moim życiu”.
              - gain: {xp: 1}
          - id: stall
            label: {en: Refer her to head office, pl: Odeślij ją do centrali}
            do:
              - say:
                  en: '"So I said, that''s a matter for the warehouse. And she runs off shouting, there''s a warehouse."'
                  pl: „No to mówię, że z tym to do magazynu. A ta w krzyk na całą ulicę, że jest magazyn”.

  - id: quest-trader-reserve
    name: {en: The Reserve, pl: Bank Centralny}
    icon: banknote
    scene: [warehouse, official, crates]
    quest: trader
    when: {at: port, deed: quest-trader-presented, unless: {deed: quest-trader-audited}}
    rumour:
      en: Somebody in a shed by the harbour knows how many of Teta's notes there are, and would pay to meet you.
      pl: Ktoś w portowej szopie wie, ile jest babcinych bonów, i zapłaci za spotkanie z tobą.
    bot: {worth: 9}
    text:
      en: >-
        "So I'm shown to a shed, and there's a Mrs Vandeleur, with a shotgun and an abacus, who is
        the Reserve. Teta wrote three hundred notes, I say, how many are left? Forty-one thousand.
        Copies? Of course copies, people needed more! They buy boats with them, my friend. They get
        married. Nobody has been shot over a goat in nine years, and all because somewhere there's a
        Haddad with a warehouse. And now I've been seen. So she asks what I would take to be dead
        for a week, while she thinks. Two cans of fuel, she says."
      pl: >-
        „No i prowadzą mnie do szopy, a tam pani Vandeleur, ze strzelbą i liczydłem, i to jest Bank
        Centralny. Teta wypisała trzysta bonów, mówię, ile zostało? Czterdzieści jeden tysięcy.
        Podróbki? Pewnie, że podróbki, ludziom brakowało! Oni za to łodzie kupują, słowo daję.
        Wesela robią. Od dziewięciu lat nikogo nie zastrzelono o kozę, a wszystko dlatego, że gdzieś
        jest Haddad z magazynem. A tu mnie widziano. Więc ona pyta, ile wezmę, żeby przez tydzień
        nie żyć, bo musi pomyśleć. Daje dwa kanistry”.
    do:
      - remember: quest-trader-audited
      - gain: {xp: 1}
      - choose:
          - id: haggle
            label: {en: '"For a death of this quality?"', pl: „Za śmierć tej jakości?”}
            do:
              - test: negotiation
                difficulty: 4
                success:
                  - say:
                      en: >-
                        "I got the fuel, the medicine and a wreath. I sold the wreath. And I'd have
                        been dead the full week, only I saw a man about to pay retail."
                      pl: >-
                        „Dostałem paliwo, leki i wieniec. Wieniec sprzedałem. I nie żyłbym cały
                        tydzień, tylko zobaczyłem, jak człowiek chce kupić coś po cenie z metki”.
                  - gain: {fuel: 2, meds: 2, xp: 1}
                failure:
                  - say:
                      en: '"She moved the abacus aside, and said that she could also arrange it for nothing. I left by the window. Half the port saw."'
                      pl: „Odsunęła liczydło i mówi, że może to też załatwić za darmo. Wyszedłem oknem. Pół portu widziało”.
          - id: take
            label: {en: Take the first offer, pl: Przyjmij pierwszą ofertę}
            do:
              - say:
                  en: '"The first offer! Me! That''s how everyone knew that something was wrong."'
                  pl: „Pierwszą ofertę! Ja! Po tym wszyscy poznali, że coś jest nie tak”.
              - gain: {fuel: 2}

  - id: quest-trader-run
    name: {en: A Haddad Always Pays, pl: Haddad zawsze płaci}
    icon: scales
    scene: [quay, day, elder, matriarch, child]
    quest: trader
    when:
      at: city
      deed: quest-trader-audited
      unless: {deed: [quest-trader-paid, quest-trader-floated]}
    rumour:
      en: Word has gone ahead of you, and a queue is forming.
      pl: Wieść cię wyprzedziła i ustawia się kolejka.
    bot: {worth: 14}
    text:
      en: >-
        "You see the queue? No shouting, that's what kills me. They've put on their good clothes.

        "Now. I can open the back and say, this is the warehouse. Pay until it's bare. The name is
        clean, and by Friday there's no money on this coast and it's goats again.

        "Or I stand on the roof and say, it's inland, it's enormous, I have just come from there.
        Everybody goes home rich. And Teta, who once walked to Parramatta to return five cents, sees
        me do it.

        "What would you do? No, don't. Free advice is bad luck."
      pl: >-
        „Widzisz tę kolejkę? Nikt nie krzyczy, to mnie dobija. Odświętnie się ubrali.

        I teraz tak. Mogę otworzyć klapę i powiedzieć: to jest cały magazyn. Płacić do gołej deski.
        Nazwisko czyste, a do piątku nie ma na wybrzeżu pieniądza i wracamy do kóz.

        Albo włażę na dach i mówię: magazyn jest w głębi lądu, olbrzymi, właśnie stamtąd jadę.
        Wszyscy wracają do domu bogaci. A teta, która raz poszła piechotą na drugi koniec Sydney
        oddać pięć centów, patrzy na to.

        A ty co radzisz? Nie, nie mów. Darmowa rada przynosi pecha”.
    do:
      - choose:
          - id: honour
            label: {en: "Open the back, and pay", pl: Otwórz klapę i płać}
            do:
              - story: quest-trader-beetroot
              - take-special: the-one-who-paid
              - lose: {fuel: 3, ammo: 3, meds: 3}
          - id: float
            label: {en: Describe the warehouse, pl: Opisz magazyn}
            do:
              - story: quest-trader-aisles
              - take-special: the-warehouse
              - end-turn

story:
  - id: quest-trader-beetroot
    scene: [quay, dusk, elder]
    text:
      en: >-
        "Eleven minutes, it took. One old man had nine hundred notes in a sock, his whole life. I
        gave him a tin of beetroot and the truth, and he thanked me. I would rather he had used the
        sock.

        "So no, I have nothing to sell you. But here is a strange thing. I can't pay for a meal.
        Doors open. That's him, they say, that's the one who paid. I'm told this is called credit.
        All these years I thought it was something else."
      pl: >-
        „Jedenaście minut to trwało. Jeden staruszek miał dziewięćset bonów w skarpecie, całe życie.
        Dałem mu puszkę buraczków i prawdę, a on podziękował. Wolałbym dostać tą skarpetą.

        Więc nie, nic ci nie sprzedam, bo nie mam. Ale dziwna rzecz. Nigdzie nie mogę zapłacić za
        obiad. Drzwi się same otwierają. To ten, mówią, ten, co zapłacił. Podobno to się nazywa
        kredyt. Tyle lat myślałem, że to co innego”.
    do: [remember: quest-trader-paid]
  - id: quest-trader-aisles
    scene: [warehouse, lamplight, crates, barrels]
    text:
      en: >-
        "Aisles, I told them. Aisles so long they have weather. I did the peaches, I did the little
        forklifts. Grown men wept. Nobody cashed a thing. Why would you, when it's so safe?

        "So trade is up, they're building a school, and I sign new notes until my hand swells. I
        must only never, ever be seen short. You like the coat? It has no back.

        "Teta's picture? It's there. I turned it to the wall because of the sun. It fades."
      pl: >-
        „Regały, mówię im. Regały tak długie, że mają własną pogodę. Opisałem brzoskwinie, opisałem
        te małe wózki widłowe. Dorosłe chłopy płakały. Nikt nic nie wymienił. Po co, skoro tam tak
        bezpiecznie?

        No i handel kwitnie, szkołę budują, a ja podpisuję nowe bony, aż mi ręka puchnie. Nie wolno
        mi tylko nigdy, przenigdy wyglądać na spłukanego. Ładny płaszcz? Nie ma pleców.

        Zdjęcie tety? Wisi. Odwróciłem do ściany przez słońce. Bo blaknie”.
    do: [remember: quest-trader-floated]

deed:
  - id: quest-trader-presented
    name: {en: you have seen one of Teta's notes, pl: wiesz o babcinych bonach}
  - id: quest-trader-audited
    name: {en: you owe forty-one thousand tins, pl: masz czterdzieści jeden tysięcy puszek długu}
  - id: quest-trader-paid
    name: {en: you honoured Teta's notes, pl: babcine bony są spłacone do gołej deski}
    afterword:
      en: >-
        It is goats for a while, and two people are shot. You pay off a few notes every week for the
        rest of your life, and Teta's picture hangs where the customers can see it.
      pl: >-
        Na jakiś czas wracają kozy i dwie osoby giną od kul. Do końca życia co tydzień spłacasz po
        kilka bonów, a zdjęcie babki wisi tak, żeby klienci widzieli.
  - id: quest-trader-floated
    name: {en: you vouched for the warehouse, pl: ręczysz za magazyn}
    afterword:
      en: >-
        The coast grows rich on the haddad, and your face is on the ten. At night, far inland, in
        secret, you have begun to build a warehouse. So far it holds eleven tins.
      pl: >-
        Wybrzeże bogaci się na haddadach, a twoja twarz jest na dziesiątce. Nocami, w głębi lądu, po
        kryjomu, stawiasz magazyn. Na razie jest w nim jedenaście puszek.

special:
  - id: the-one-who-paid
    number: 74
    knight: trader
    name: {en: The One Who Paid, pl: "Ten, co zapłacił"}
    icon: shaking-hands
    abilities:
      - on: turn-start
        when: {at: city, unless: {has: {any: 5}}}
        do: [gain: {fuel: 1, ammo: 1}]
      - {bonus: charter-cost, by: -2, when: {unless: {has: {any: 5}}}}
    flavour:
      en: His money is no good anywhere, in the nicest sense.
      pl: Nigdzie nie chcą jego pieniędzy, w najlepszym tego słowa znaczeniu.
  - id: the-warehouse
    number: 75
    knight: trader
    name: {en: The Warehouse, pl: Magazyn}
    icon: barn
    abilities:
      - {bonus: prices, by: -2, when: {has: {any: 5}}}
      - on: arrival
        when: {has: {any: 5}}
        do: [gain: {fuel: 1, xp: 1}]
      - {bonus: dice, by: -1, when: {skill: negotiation, unless: {has: {any: 5}}}}
    flavour:
      en: It is just over the next hill, whichever hill you are on.
      pl: Stoi zaraz za następnym wzgórzem, skądkolwiek patrzeć.
