# The Flying Doctor's oldest call. He takes his own history, question and answer.
encounter:
  - id: quest-doctor-slip
    name: {en: Presenting Complaint, pl: Wywiad}
    icon: stethoscope
    scene: [dusk, plane-wreck]
    quest: flying-doctor
    when: {unless: {deed: quest-doctor-reminded}}
    text:
      en: >-
        What seems to be the trouble, Doctor? "A slip of paper, in the lining of my bag."

        What does it say? "Mrs Pell, Wilga Downs. Cough. Not urgent."

        How long have you had it? "It was my next call. I told her twenty minutes. Then the engine
        stopped."

        And in nineteen years? "There was always somebody worse."

        Does it hurt when I press here? "Yes."
      pl: >-
        Co panu dolega, doktorze? „Karteczka. Wpadła za podszewkę torby”.

        Co na niej jest? „Pani Pell, Wilga Downs. Kaszel. Niepilne”.

        Od dawna pan to ma? „To była następna wizyta. Powiedziałem, że będę za dwadzieścia minut.
        Potem stanął silnik”.

        A przez dziewiętnaście lat? „Zawsze ktoś był w gorszym stanie”.

        Boli, kiedy tu uciskam? „Tak”.
    do: [remember: quest-doctor-reminded]

  - id: quest-doctor-call
    name: {en: On Examination, pl: Badanie}
    icon: lungs
    scene: [day, matriarch, tent]
    quest: flying-doctor
    when:
      terrain: [highway, desert, scrub, mountains]
      deed: quest-doctor-reminded
      unless: {deed: [quest-doctor-frank, quest-doctor-kind]}
    rumour:
      en: An old woman is being carried about on a door, asking whether the doctor has been.
      pl: Jakąś staruszkę noszą po świecie na drzwiach, a ona pyta, czy był już doktor.
    bot: {worth: 9}
    text:
      en: >-
        Where did you find the patient? "She found me. She thought she had better come in. Her
        grandsons have carried her on a door."

        Was she angry? "She had brought a cake."

        And the cough? "Both lungs. Back then, a week of tablets."

        Have you nothing for it? "A jam jar. Eleven years of mouldy melons, and last spring one
        mould bred true. It isn't quite ripe."

        What did she ask you? "Whether it was anything."
      pl: >-
        Gdzie pan znalazł pacjentkę? „To ona mnie. Uznała, że jednak sama podejdzie. Wnuki niosą ją
        na drzwiach”.

        Gniewała się? „Przywiozła placek”.

        A kaszel? „Oba płuca. Wtedy starczyłby tydzień tabletek”.

        Nic pan na to nie ma? „Słoik po dżemie. Jedenaście lat spleśniałych melonów i zeszłej wiosny
        jedna pleśń się udała. Jeszcze nie dojrzała”.

        O co spytała? „Czy to coś poważnego”.
    do:
      - choose:
          - id: truth
            label: {en: Tell her everything, pl: Powiedz jej wszystko}
            do:
              - remember: quest-doctor-frank
              - say:
                  en: >-
                    How did she take it? "She wrapped the cake up again. Then she apologised, and
                    said that she would follow me to town."
                  pl: >-
                    Jak to przyjęła? „Zawinęła placek z powrotem. Potem przeprosiła i powiedziała,
                    że pojedzie za mną do miasta”.
              - gain: {xp: 2}
          - id: comfort
            label: {en: '"Probably nothing. Come and see me in town."', pl: „To pewnie nic. Proszę zajrzeć do mnie w mieście”}
            do:
              - remember: quest-doctor-kind
              - say:
                  en: How was the cake? "Very light. I had two slices. I have never been so hungry or so ashamed."
                  pl: Jak smakował placek? „Bardzo lekki. Zjadłem dwa kawałki. Nigdy nie byłem tak głodny i nigdy się tak nie wstydziłem”.
              - gain: {xp: 1}
              - heal: 3

  - id: quest-doctor-jar
    name: {en: Treatment, pl: Zalecenia}
    icon: covered-jar
    scene: [quack, lamplight]
    quest: flying-doctor
    when:
      at: city
      deed: [quest-doctor-frank, quest-doctor-kind]
      unless: {deed: [quest-doctor-dosed, quest-doctor-cultured]}
    rumour:
      en: The jar is ripe, and Mrs Pell is in the waiting room.
      pl: Pleśń w słoiku dojrzała, a pani Pell siedzi w poczekalni.
    bot: {worth: 14}
    text:
      en: >-
        How much of the jar would cure her? "All of it, to the scrapings."

        And if you kept it? "It would double every week. In a year, every town on the coast.
        Children with cut feet."

        Could you grow another? "I had four thousand melons, and one miracle."

        Could she wait a week? "She has been very good about waiting. No."

        Which children, exactly? "I don't know their names."

        And hers? "Dorothy."
      pl: >-
        Ile trzeba, żeby ją wyleczyć? „Cały słoik, do wyskrobania”.

        A gdyby go pan zachował? „Co tydzień dwa razy więcej. Za rok każde miasto na wybrzeżu.
        Dzieci ze skaleczoną stopą”.

        Wyhoduje pan drugi? „Miałem cztery tysiące melonów i jeden cud”.

        Może poczekać tydzień? „Czekała dotąd bardzo cierpliwie. Nie”.

        Które dzieci, konkretnie? „Nie znam ich imion”.

        A jej imię? „Dorothy”.
    do:
      - when: {deed: quest-doctor-frank}
        then:
          - say:
              en: What does she say? "That she would like to live, if it's no trouble."
              pl: Co ona na to? „Że chciałaby żyć, jeśli to nie kłopot”.
        otherwise:
          - say:
              en: Does she know? "She is knitting me something for next winter."
              pl: Czy ona wie? „Robi mi coś na drutach, na przyszłą zimę”.
      - choose:
          - id: dose
            label: {en: Give her the whole jar, pl: Podaj jej cały słoik}
            do:
              - story: quest-doctor-egg
              - take-special: mrs-pell
              - lose: {meds: 3}
          - id: keep
            label: {en: "Keep the jar, and sit with her", pl: Zachowaj słoik i usiądź przy niej}
            do:
              - story: quest-doctor-vigil
              - take-special: the-pell-strain
              - contamination: 2

story:
  - id: quest-doctor-egg
    scene: [homestead, dawn, matriarch, radio-mast]
    text:
      en: >-
        Outcome? "The fever broke on the third night. She ate an egg."

        And the jar? "She keeps pencils in it. She has taken over my radio and my appointments. She
        says it's no wonder I am always late."

        So you are pleased? "I have never been so happy."

        And the boy who came in on Friday, with the foot?

        Doctor?
      pl: >-
        Wynik leczenia? „Gorączka spadła trzeciej nocy. Zjadła jajko”.

        A słoik? „Trzyma w nim ołówki. Przejęła moje radio i zapisy. Mówi, że nic dziwnego, że się
        wiecznie spóźniam”.

        Czyli jest pan zadowolony? „W życiu nie byłem tak szczęśliwy”.

        A ten chłopiec z piątku, ten ze stopą?

        Doktorze?
    do: [remember: quest-doctor-dosed]
  - id: quest-doctor-vigil
    scene: [dawn, grave]
    text:
      en: |-
        Did you stay? "Until ten past four."
        What did you tell her? "That I was sorry for the wait."
        And she? "That I had come, and plenty wouldn't have."
        And the jar? "Two jars. Soon four. I have put her name on the labels."
        Does that help? "It will help a great many people."
        That is not what I asked. "No."
      pl: |-
        Został pan? „Do czwartej dziesięć”.
        Co jej pan powiedział? „Że przepraszam za spóźnienie”.
        A ona? „Że przecież przyszedłem, a niejeden by nie przyszedł”.
        A słoik? „Dwa słoiki. Niedługo cztery. Na nalepkach piszę jej nazwisko”.
        To pomaga? „Pomoże bardzo wielu ludziom”.
        Nie o to pytam. „Nie”.
    do: [remember: quest-doctor-cultured]

deed:
  - id: quest-doctor-reminded
    name: {en: you owe Mrs Pell a visit, pl: pani Pell czeka na twoją wizytę}
  - id: quest-doctor-frank
    name: {en: you told Mrs Pell the truth, pl: pani Pell zna od ciebie prawdę}
  - id: quest-doctor-kind
    name: {en: you told Mrs Pell that it was nothing, pl: "pani Pell wierzy ci, że to nic"}
  - id: quest-doctor-dosed
    name: {en: you cured Mrs Pell, pl: pani Pell żyje dzięki tobie}
    afterword:
      en: >-
        Dorothy Pell lives to be ninety-six, and you are never late again. You still stop at every
        market, and turn over the melons.
      pl: >-
        Dorothy Pell dożywa dziewięćdziesięciu sześciu lat, a ty już nigdy się nie spóźniasz. Na
        każdym targu wciąż przystajesz i obracasz melony.
  - id: quest-doctor-cultured
    name: {en: you kept the jar, pl: słoik został u ciebie}
    afterword:
      en: >-
        All along the coast, mothers ask for a spoonful of pell, and think that it is just the word
        for it. You keep the slip in your bag. You have never marked it as done.
      pl: >-
        Na całym wybrzeżu matki proszą o łyżeczkę pellu i myślą, że to się po prostu tak nazywa.
        Karteczkę nosisz w torbie. Wizyta wciąż nie jest odhaczona.

special:
  - id: mrs-pell
    number: 64
    knight: flying-doctor
    name: {en: Mrs Pell on Reception, pl: Pani Pell w rejestracji}
    icon: rotary-phone
    abilities:
      - on: camp
        cost: {meds: 1}
        limit: round
        do: [again: move, everyone: [heal: 1]]
    flavour:
      en: “Doctor is just leaving. Doctor is putting down his tea.”
      pl: „Pan doktor już wychodzi. Pan doktor właśnie odstawia herbatę”.
  - id: the-pell-strain
    number: 65
    knight: flying-doctor
    name: {en: The Pell Strain, pl: Szczep pani Pell}
    icon: mushrooms-cluster
    abilities:
      - on: turn-start
        when: {has: {meds: 1}, unless: {has: {meds: 3}}}
        do: [gain: {meds: 1}]
    flavour:
      en: It grows back, so long as he never uses the last of it.
      pl: Odrasta, byle nigdy nie zużyć wszystkiego.
