# The Rangatira finds the tenth name on her list. Told in her letters home.
encounter:
  - id: quest-rangatira-song
    name: {en: The Tenth Name, pl: Dziesiąte imię}
    icon: quill-ink
    scene: [market, fisher]
    quest: rangatira
    when: {unless: {deed: quest-rangatira-heard}}
    text:
      en: >-
        Tēnā koe, Nanny Rīpeka,

        I have news of your brother. Please sit down, and don't just say that you are.

        A woman selling eels was humming the song you made up to annoy him. She had it from a
        neighbour, who had it from her dad, Tom Brown. Our Tame. He died six winters ago, in a bed,
        with people round it.

        I remember what I promised you at the gate: living or dead, he comes home and lies beside
        your mother. I am going to see the daughter.

        Your Hinewai
      pl: >-
        Tēnā koe, babciu Rīpeko,

        mam wieści o Twoim bracie. Usiądź, proszę, ale naprawdę, a nie tylko mów, że siedzisz.

        Handlarka węgorzy nuciła piosenkę, którą ułożyłaś, żeby mu dokuczyć. Zna ją od sąsiadki, a
        ta od ojca, Toma Browna. To nasz Tame. Umarł sześć zim temu, w łóżku, wśród swoich.

        Pamiętam, co Ci obiecałam przy furtce: żywy czy umarły, wróci do domu i spocznie obok Waszej
        matki. Jadę do jego córki.

        Twoja Hinewai
    do: [remember: quest-rangatira-heard]

  - id: quest-rangatira-doorstep
    name: {en: The Browns, pl: Brownowie}
    icon: cooking-pot
    scene: [township, day, child]
    quest: rangatira
    when:
      space: [sydney, melbourne, adelaide, perth, darwin, cairns]
      deed: quest-rangatira-heard
      unless: {deed: quest-rangatira-asked}
    rumour:
      en: Tame's daughter feeds half her street on Sundays. She has heard that you are coming.
      pl: Córka Tamego w niedziele karmi pół ulicy. Już wie, że jedziesz.
    bot: {worth: 9}
    text:
      en: >-
        Nanny,

        Her name is Marama. She has your chin, and she uses it. She met me on the step with thirty
        of them behind her and said, "Forty years he watched the boats. Where were you?"

        It is a fair question, and I had been composing the answer since the wharf. But they had
        just fed the whole street, and past her shoulder I could see the kitchen, and the height of
        the pots.
      pl: >-
        Babciu,

        ma na imię Marama. Ma Twój podbródek i umie go zadzierać. Wyszła na próg, za nią
        trzydzieścioro swoich, i mówi: „Czterdzieści lat wypatrywał łodzi. Gdzie byliście?”.

        Uczciwe pytanie, a odpowiedź układałam od samego nabrzeża. Tylko że właśnie nakarmili całą
        ulicę i nad jej ramieniem widziałam kuchnię, a w niej górę garnków.
    do:
      - remember: quest-rangatira-asked
      - choose:
          - id: speak
            label: {en: They are owed an answer. Give it, pl: Należy im się odpowiedź. Przemów}
            do:
              - test: negotiation
                difficulty: 4
                success:
                  - say:
                      en: >-
                        I said that we were late, and ashamed. Then I gave them their whakapapa,
                        from the canoe down to the baby on the step. Marama joined in, with the same
                        mistake that you make. We both cried. Then I told her what I had come for,
                        and she stopped.
                      pl: >-
                        Powiedziałam, że przychodzimy późno i że nam wstyd. Potem wyrecytowałam ich
                        whakapapa, cały rodowód, od pierwszej łodzi po niemowlę na progu. Marama
                        mówiła ze mną i myliła się tam, gdzie Ty. Płakałyśmy obie. Potem
                        powiedziałam, po co przyjechałam, i przestała.
                  - gain: {xp: 3}
                failure:
                  - say:
                      en: >-
                        I was magnificent, and it went down like a cold pie. She let me finish, and
                        asked what I had come for, and I told her. They still fed me. I ate on the step.
                      pl: >-
                        Byłam wspaniała i weszło im to jak zimne kluski. Dała mi skończyć i spytała,
                        po co przyjechałam. Powiedziałam. Jeść i tak dostałam. Na progu.
                  - gain: {xp: 1}
          - id: dishes
            label: {en: Pick up a tea towel, pl: Weź ścierkę}
            do:
              - say:
                  en: >-
                    Two hours. I now know who isn't speaking to whom. Her boy Nikau asked which way
                    home is, and I pointed with a ladle. At the last pot I told Marama what I had
                    come for. She went on drying it for a long time.
                  pl: >-
                    Dwie godziny. Wiem już, kto się do kogo nie odzywa. Jej syn Nikau spytał, w którą
                    stronę jest dom, więc pokazałam chochlą. Przy ostatnim garnku powiedziałam
                    Maramie, po co przyjechałam. Bardzo długo go wycierała.
              - gain: {water: 1, meds: 1, xp: 1}

  - id: quest-rangatira-headland
    name: {en: Where He Lies, pl: "Tam, gdzie leży"}
    icon: sunrise
    scene: [cliffs, dusk, seabird]
    quest: rangatira
    when:
      at: coast
      deed: quest-rangatira-asked
      unless: {either: [{at: destination}, {deed: [quest-rangatira-returned, quest-rangatira-left]}]}
    rumour:
      en: Marama will meet you at her father's grave, above the sea.
      pl: Marama będzie czekać przy grobie ojca, nad morzem.
    bot: {worth: 14}
    text:
      en: >-
        Nanny,

        He is on a headland. They cut the grass with scissors. His wife Jean is beside him, and a
        grandchild who lived two days.

        Marama says that in his last fever he begged to go home. She did not have to tell me that.
        She says that next morning, quite clear, he said, "Don't you leave your mother on her own."

        The family talked all night, and came out even. They will go by my word, if I look at them
        while I give it.

        You are ninety-one, and have kept his place weeded for forty years. I am leaving the rest of
        this page until morning.
      pl: >-
        Babciu,

        leży na cyplu. Trawę przycinają mu nożyczkami. Obok jest jego żona Jean i wnuczka, która
        żyła dwa dni.

        Marama mówi, że w ostatniej gorączce błagał, żeby go zawieźć do domu. Nie musiała mi tego
        mówić. I że nazajutrz, całkiem przytomny, powiedział: „Tylko nie zostawiajcie matki samej”.

        Rodzina radziła całą noc i wyszło po równo. Przyjmą moje słowo, jeśli powiem je, patrząc im
        w oczy.

        Masz dziewięćdziesiąt jeden lat, a od czterdziestu pielisz jego miejsce. Resztę tej kartki
        zostawiam do rana.
    do:
      - choose:
          - id: home
            label: {en: Keep your promise. He goes home, pl: Dotrzymaj słowa. Tame wraca do domu}
            do:
              - story: quest-rangatira-passage
              - take-special: nikau
              - lose: {fuel: 2, meds: 1}
          - id: stay
            label: {en: Break your promise. He stays with Jean, pl: Złam słowo. Tame zostaje z Jean}
            do:
              - story: quest-rangatira-fire
              - take-special: a-fire-on-this-shore
              - lose-gear: 1

story:
  - id: quest-rangatira-passage
    scene: [quay, dawn, traveller, ship-cutter]
    text:
      en: >-
        We lifted him before dawn, with the proper prayers, and they all sang. I have paid his
        passage, and two of the cousins will sit with him the whole way. Have the house ready.

        Marama did everything as it should be done, and has not spoken to me since. There is a gap
        beside Jean. I made it, and I want that told along with the rest.

        Her boy Nikau has come with me. He says that somebody on this side had better learn the way.

        Hinewai
      pl: >-
        Wydobyliśmy go z ziemi przed świtem, z modlitwami, jak należy, i wszyscy śpiewali. Opłaciłam
        przeprawę, dwoje kuzynów będzie przy nim czuwać całą drogę. Szykujcie dom.

        Marama dopełniła wszystkiego i od tamtej pory się do mnie nie odzywa. Obok Jean jest puste
        miejsce. To moje dzieło i chcę, żeby o tym też opowiadano.

        Jej Nikau pojechał ze mną. Mówi, że ktoś z tej strony powinien znać drogę.

        Hinewai
    do: [remember: quest-rangatira-returned]
  - id: quest-rangatira-fire
    scene: [cliffs, night, campfire, child]
    text:
      en: >-
        I am not bringing him. I gave you my word and I am breaking it, and you will have that from
        me and nobody else.

        I am sending his photograph, to be wept over at home. I put the stone from our river at his
        head, and left Marama a gift, which was not enough.

        You sent me to cross off names, Nanny. Today I wrote in thirty-one. They have kept a fire
        alight here all this time, and I think that it is ours.

        Please write, even if it is only to be angry.

        Hinewai
      pl: >-
        Nie przywiozę go. Dałam Ci słowo i je łamię, i dowiesz się o tym ode mnie, nie od obcych.

        Posyłam jego fotografię, żeby można go było opłakać w domu. U wezgłowia położyłam kamień z
        naszej rzeki, a Maramie zostawiłam dar, o wiele za mały.

        Wysłałaś mnie, Babciu, żebym odhaczała imiona. Dziś dopisałam trzydzieści jeden. Przez cały
        ten czas podtrzymywali tu ogień i myślę, że to nasz ogień.

        Napisz, choćby po to, żeby się gniewać.

        Hinewai
    do: [remember: quest-rangatira-left]

deed:
  - id: quest-rangatira-heard
    name: {en: you have news of Tame, pl: masz wieści o Tamem}
  - id: quest-rangatira-asked
    name: {en: you have asked Marama for her father, pl: "Marama wie, po co przyjeżdżasz"}
  - id: quest-rangatira-returned
    name: {en: you sent Tame home, pl: Tame wrócił dzięki tobie do domu}
    afterword:
      en: >-
        Nanny Rīpeka scolds her brother for three days, and dies content that spring. Years later
        Nikau steers a boat into the bay, and his mother is in it, with the scissors.
      pl: >-
        Babcia Rīpeka przez trzy dni łaje brata, a wiosną umiera spokojna. Po latach Nikau wprowadza
        do zatoki łódź, a w niej siedzi jego matka, z nożyczkami.
  - id: quest-rangatira-left
    name: {en: you left Tame beside Jean, pl: Tame został z twojej woli przy Jean}
    afterword:
      en: >-
        Nanny Rīpeka never writes to you. But after she dies a parcel reaches Marama, with
        thirty-one pairs of socks, and the right words to the song.
      pl: >-
        Babcia Rīpeka nigdy ci nie odpisuje. Ale po jej śmierci Marama dostaje paczkę: trzydzieści
        jeden par skarpet i poprawne słowa piosenki.

special:
  - id: nikau
    number: 70
    knight: rangatira
    name: {en: Nikau Learns the Way, pl: Nikau uczy się drogi}
    icon: paddles
    abilities:
      - {bonus: successes, by: 1, when: {hindrances: 1}}
      - on: sea-card
        when: {hindrances: 1}
        do: [gain: {water: 1, xp: 1}]
    flavour:
      en: Nobody learns anything in fine weather, she tells him, and hands him the bucket.
      pl: Przy ładnej pogodzie nikt się niczego nie nauczył, mówi mu i podaje wiadro.
  - id: a-fire-on-this-shore
    number: 71
    knight: rangatira
    name: {en: A Fire on This Shore, pl: Ogień na tym brzegu}
    icon: fireplace
    abilities:
      - on: camp
        when: {at: city, unless: {at: destination}}
        limit: round
        do: [again: city, cure: 1]
    flavour:
      en: There is a Brown in every port, and a mattress on the floor, and no use arguing.
      pl: W każdym porcie jest jakiś Brown i posłanie na podłodze, i nie ma co się wymawiać.
