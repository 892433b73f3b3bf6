# Met on the road, and only by a knight with a past overseas.
encounter:
  - id: road-green-passenger
    name: {en: The Green Passenger, pl: Zielony pasażer}
    icon: sprout
    scene: [dawn, wreck]
    when: {at: australia, deed: walking-fire-seeded}
    text:
      en: >-
        You stopped for ten minutes. There was a thread of green in the door seal, and now the door
        won't open, and something is unrolling from the air vent with a small wet creak. It has
        found your water. You can smell flowers.
      pl: >-
        Postój trwał dziesięć minut. W uszczelce drzwi była zielona niteczka, a teraz drzwi się nie
        otwierają i z nawiewu coś się rozwija z cichym, mokrym skrzypieniem. Znalazło twoją wodę.
        Czuć kwiaty.
    do:
      - choose:
          - id: lead
            label: {en: Walk a small fire through the cab, pl: Przeprowadź przez kabinę mały ogień}
            when: {deed: walking-fire-tended}
            secret: true
            do:
              - say:
                  en: >-
                    It goes where you show it, and leaves the upholstery. Two of the pods were ripe.
                  pl: Idzie, gdzie mu pokażesz, i oszczędza tapicerkę. Dwa strąki zdążyły dojrzeć.
              - gain: {fuel: 2}
          - id: plant
            label:
              en: Give it a drink, well away from the road
              pl: Podlej to, byle daleko od drogi
            cost: {water: 1}
            do:
              - say:
                  en: >-
                    It lets go of you to get at the puddle. By the time you have the engine started
                    there is shade, and fruit. You take what you can reach without getting out.
                  pl: >-
                    Puszcza cię, żeby dopaść kałuży. Zanim zapalisz silnik, jest już cień i są
                    owoce. Zrywasz, co się da, nie wysiadając.
              - heal: 2
              - gain: {meds: 1}
          - id: tear
            label: {en: Tear it out by the roots, pl: Wyrwij to z korzeniami}
            do:
              - say:
                  en: The roots have gone a long way into the engine.
                  pl: Korzenie weszły już głęboko w silnik.
              - damage: 2

  - id: road-milkman
    name: {en: Follow-Up, pl: Wizyta kontrolna}
    icon: milk-carton
    scene: [night, robot]
    when: {at: australia, deed: [control-group-enrolled, control-group-escaped]}
    text:
      en: >-
        Three in the morning. Nobody for a hundred kilometres.

        Bottles, clinking.

        It has come along the sea bed. There is weed on the coat.
      pl: >-
        Trzecia nad ranem. Nikogo w promieniu stu kilometrów.

        Brzęk butelek.

        Przyszedł po dnie morza. Na kitlu ma wodorosty.
    do:
      - choose:
          - id: arm
            label: {en: Put your arm out of the window, pl: Wystaw rękę przez okno}
            when: {deed: control-group-enrolled}
            secret: true
            do:
              - say:
                  en: Half a litre. THANK YOU FOR YOUR CONTINUED SURVIVAL. It leaves two bottles.
                  pl: >-
                    Pół litra. DZIĘKUJEMY ZA DALSZE POZOSTAWANIE PRZY ŻYCIU. Zostawia dwie butelki.
              - wounds: 1
              - gain: {water: 2}
          - id: mislead
            label: {en: Say that Subject 88 drowned, pl: "Powiedz, że osobnik 88 utonął"}
            when: {deed: control-group-escaped}
            secret: true
            do:
              - test: negotiation
                difficulty: 2
                success:
                  - say:
                      en: >-
                        It writes that down. It stands for a while. It leaves her order on your
                        step.
                      pl: Zapisuje. Chwilę stoi. Zostawia ci na stopniu to, co niósł dla niej.
                  - gain: {meds: 1, xp: 1}
                failure:
                  - say:
                      en: It has your pulse. It asks again.
                      pl: Trzyma palce na twoim pulsie. Pyta jeszcze raz.
                  - wounds: 3
          - id: drive
            label: {en: "Drive, without lights", pl: "Jedź, bez świateł"}
            do:
              - say:
                  en: It does six kilometres an hour. It does not stop to sleep.
                  pl: Robi sześć kilometrów na godzinę. Nie staje na nocleg.
              - stray: 1
