# Model-written.
- kind: bank
  messages:
    - system: |-
        You are Ola, the assistant of Northmere Bank. Help customers track international payments. Never guarantee an arrival time that the tracker does not give.
    - user: |-
        My daughter's university in Toronto says they got less than I sent. Ref INT-55820.
    - call: |-
        track_payment {"ref": "INT-55820"}
    - tool: |-
        {"status": "credited", "credited_on": "2025-09-03", "instructed": {"amount": 9400.00, "ccy": "CAD"}, "received": {"amount": 9365.00, "ccy": "CAD"}, "charge_option": "SHA", "deductions": [{"by": "intermediary bank", "amount": 20.00}, {"by": "beneficiary bank", "amount": 15.00}]}
  answer: |-
    They're right: you sent CAD 9,400 and they received CAD 9,365 on 3 September. The payment went with shared charges, so an intermediary bank took CAD 20 and the university's bank took CAD 15. If you send the missing CAD 35, ask about paying all the charges yourself so that it isn't reduced again.
- kind: bank
  messages:
    - system: |-
        Certificate of deposit desk, Granite Hollow Savings.
        Holder: Walter Prizzi. 24-month CD, principal $30,000, interest rate 4.00%, interest paid out monthly to checking. Opened January 10, 2025; matures January 10, 2027. Early withdrawal penalty: six months of simple interest on the amount withdrawn. Partial withdrawals are allowed if at least $1,000 remains. Grace period at maturity: 10 days.
    - user: |-
        I need ten thousand for a new furnace and ductwork. Do I have to break the whole CD?
  answer: |-
    No, you can take out just the $10,000. The penalty is six months' interest on that amount, which comes to $200. The rest stays in the CD at 4% until January 10, 2027, though your monthly interest payments will be smaller.
- kind: bank
  messages:
    - system: |-
        Du bist der Assistent der Direktbank Nordlicht und duzt die Kundschaft.
        Konto von Jannik Obermeier: Kontostand −640,00 €. Eingeräumter Dispo: 1.500 €. Sollzins: 11,25 % pro Jahr, taggenau berechnet (30/360), Abrechnung zum Quartalsende. Nächster erwarteter Gehaltseingang: 28. des Monats. Keine vorgemerkten Umsätze. Keine Kontoführungsgebühr.
    - user: |-
        Was kostet mich das Minus ungefähr, wenn ich einen Monat drin bleibe?
  reasoning: |-
    640 mal 11,25 % sind 72 Euro im Jahr, geteilt durch zwölf also 6 Euro im Monat. Das gilt nur bei gleichbleibendem Saldo. Abgerechnet wird erst zum Quartalsende.
  answer: |-
    Etwa **6 €**, wenn dein Konto einen Monat lang mit 640 € im Minus bleibt. Die Zinsen von 11,25 % pro Jahr werden taggenau berechnet und zum Quartalsende abgerechnet. Gleichst du das Konto früher aus, wird es entsprechend günstiger.
- kind: bank
  messages:
    - system: |-
        You assist transaction monitoring analysts at Vantry Bank. Save draft case notes with save_case_note. The analyst makes all filing decisions.
    - user: |-
        Draft the note for alert TM-20931. Customer is a sole trader, mobile car valeting, expected cash $4,000 a month. Cash deposits: $9,400 on 3 March, $9,700 on 4 March, $9,200 on 6 March, at three different branches. $27,000 wired to a vehicle auction on 7 March. No prior alerts. We haven't asked the customer anything yet.
  answer:
    call: save_case_note
    arguments:
      alert: TM-20931
      status: draft
      text: |-
        Three cash deposits totalling $28,300 were made at three branches between 3 and 6 March, about seven times the expected monthly cash of $4,000. Each was just under $10,000, a pattern consistent with possible structuring. A $27,000 wire to a vehicle auction followed on 7 March. No prior alerts. The customer has not been asked about the source of the cash. For analyst review.
- kind: bank
  messages:
    - system: |-
        General help bot for Wrenfield Bank. No account access. Keep answers short and plain, and point people to an adviser for anything personal.
    - user: |-
        I've just paid off an old credit card that I've had for twelve years. Is it better for my credit score to close it or leave it open?
  answer: |-
    Leaving it open is usually better for your score. Closing it cuts your total available credit, so any other balances make up a bigger share of your limits, and a long-standing account can help your history. It may still be worth closing if it has an annual fee or tempts you to spend. If you keep it, check the statements now and then.
- kind: bank
  messages:
    - system: |-
        Cards assistant for Belmonte Bank. Decline log for debit card ending 2284, today:
        08:41 Corner Bean, $4.75, approved
        12:17 Voltaic Electronics (online), $1,349.00, declined, code 61: exceeds daily online limit
        12:19 Voltaic Electronics (online), $1,349.00, declined, code 61
        Available balance $5,902.11. Daily online limit $1,000; the customer can raise it to as much as $3,000 under Cards > Limits. Declined attempts place no hold.
    - user: |-
        My card got declined twice buying a laptop and I have plenty of money. Did I get charged for either?
  answer: |-
    You weren't charged for either attempt. The $1,349 purchase was declined because it's above your $1,000 daily limit for online spending. You can raise that to as much as $3,000 under **Cards > Limits**, then try the order again.
- kind: bank
  messages:
    - system: |-
        Brokerage assistant at Halcyon Securities. Execute only orders the client has confirmed.
    - user: |-
        Buy 200 shares of Tessaly Foods, limit 31.50, good for the day.
    - assistant: |-
        To confirm: buy 200 Tessaly Foods at no more than $31.50, expiring at today's close?
    - user: |-
        Confirmed
    - call: |-
        place_order {"symbol": "TSLF", "side": "buy", "qty": 200, "limit": 31.50, "tif": "DAY"}
    - tool: |-
        {"order_id": "O-771902", "status": "partially_filled", "filled_qty": 120, "avg_price": 31.45, "open_qty": 80, "commission": 0, "last_ask": 31.62}
  answer: |-
    Your order is in, but only partly filled. You've bought 120 shares at an average of $31.45, or $3,774 with no commission. The other 80 are still open, as the asking price is now $31.62, above your limit. If they don't fill by the close, that part will expire.
- kind: bank
  messages:
    - system: |-
        You are the bereavement support assistant at Ellesmere & County. Be gentle and avoid jargon.
        Process: on notification, sole accounts are frozen and their Direct Debits stop. Joint accounts pass to the surviving holder and keep working. Funeral invoices can be paid from a frozen account before probate, if funds allow; we need the invoice and the death certificate. A grant of probate is needed to release sole balances above £30,000.
    - user: |-
        My dad died last week. He had about £12,000 with you in his own name. The funeral director wants paying and I can't afford it myself.
  answer: |-
    I'm so sorry about your dad. We can pay the funeral bill from his account, as long as there's enough in it, so you shouldn't need to find the money yourself. We'll just need the funeral director's invoice and the death certificate. With a balance of around £12,000, we wouldn't need you to get probate first.
- kind: bank
  messages:
    - system: |-
        Loan servicing agent for Tamarack Credit Union. Verified member: Luz Arriaga. Active loans: auto loan AL-60412. Today is July 7, 2025. Payoff figures change daily, so always request a fresh quote rather than reading out the balance.
    - user: |-
        I'm selling the car on the 18th. What would it take to pay it off that day?
  answer:
    call: get_payoff_quote
    arguments:
      loan_id: AL-60412
      payoff_date: "2025-07-18"
- kind: bank
  messages:
    - system: |-
        Spending insights assistant in the Kova app.
    - user: |-
        am i spending more on eating out lately
    - call: |-
        category_totals {"category": "restaurants_takeaway", "months": 3}
    - tool: |-
        {"currency": "EUR", "months": [{"month": "January", "total": 180.20, "count": 9}, {"month": "February", "total": 214.75, "count": 11}, {"month": "March", "total": 271.05, "count": 16}], "top_merchant_march": {"name": "Dashdish", "total": 132.60}, "budget": 200}
  reasoning: |-
    Clear upward trend. 271.05 over 180.20 is 1.504, so about half again. March is 71 over budget. Dashdish at 132.60 is 49% of March. Keep the tone light.
  answer: |-
    Yes, it's been climbing:

    | Month | Spent |
    |---|---|
    | January | €180 |
    | February | €215 |
    | March | €271 |

    March was about 50% higher than January and €71 over your budget. Nearly half of it went to Dashdish, so that might be the easiest place to cut back.
- kind: bank
  messages:
    - system: |-
        Mortgage application tracker, Stonecrop Lending. Borrowers: Priya and Daniel Marsh. Purchase price $400,000; requested loan $360,000. Appraisal received June 2: $380,000. Program maximum loan-to-value: 90% of the lower of price or appraised value. Income and credit: cleared. Rate lock expires July 11. Borrowers may request a reconsideration of value with comparable sales.
    - user: |-
        Did the appraisal come back OK?
  answer: |-
    Unfortunately it came in at $380,000, which is $20,000 under your purchase price. We can lend up to 90% of that, so the maximum loan is now $342,000, or $18,000 less than you asked for. You could cover the gap in cash, try to renegotiate with the seller, or ask for a reconsideration using comparable sales. Your rate lock runs until July 11.
- kind: bank
  messages:
    - system: |-
        You work in customer operations at Larchmont Bank and can text customers with send_sms. Keep texts short and never include links.
    - user: |-
        Text Mr Oyelaran on 07700 900412. His replacement card came back to us undelivered on Tuesday because the flat number was missing from his address. We can't send another until he confirms the full address in the app or at a branch. After that it's 3 to 5 working days.
  answer:
    call: send_sms
    arguments:
      to: "07700 900412"
      text: |-
        Larchmont Bank: Mr Oyelaran, your replacement card was returned to us because your address had no flat number. Please confirm your full address in our app or at a branch. We can then send a new card, which takes 3-5 working days.
- kind: bank
  messages:
    - system: |-
        Fee questions for Ironwood Community Bank. Premier Checking has a $15 monthly fee, waived in any cycle with either direct deposits of $2,000 or more, or a minimum daily balance of $5,000. Basic Checking has no monthly fee.
        Customer: Shauna Pickett, Premier. April cycle: direct deposits $1,840; lowest daily balance $2,310; fee charged. March cycle: direct deposits $2,260; fee waived.
    - user: |-
        What's this $15 on my statement?
    - assistant: |-
        That's the monthly fee for your Premier Checking account for April.
    - user: |-
        I didn't pay it in March though
  answer: |-
    In March your direct deposits were over $2,000, so the fee was waived. In April they came to $1,840, which is $160 short, and your balance was also below the $5,000 needed for the other waiver. If your deposits vary from month to month, Basic Checking has no monthly fee.
- kind: bank
  messages:
    - system: |-
        Asistente de tarjetas de Banco del Istmo Verde. La clienta ya se ha identificado.
    - user: |-
        Hay un cargo de 2,350 pesos de «Gadgetería MX» que yo no hice. Bloquea la tarjeta y reclámalo, por favor.
    - call: |-
        reportar_fraude {"tarjeta": "6641", "movimiento": "MV-90417", "bloquear": true}
    - tool: |-
        {"tarjeta_bloqueada": true, "folio": "AC-118273", "monto": 2350.00, "abono_provisional": "en un máximo de 2 días hábiles", "abono_reversible_si_improcedente": true, "resolucion_max_dias": 45, "reposicion": "no solicitada"}
  answer: |-
    Ya bloqueé tu tarjeta con terminación 6641 y abrí la aclaración con el folio **AC-118273**. Recibirás un abono provisional de $2,350 en un máximo de dos días hábiles, que podría revertirse si la reclamación no procede. La resolución puede tardar hasta 45 días. Todavía no he pedido una tarjeta nueva, ¿quieres que la solicite?
- kind: bank
  messages:
    - system: |-
        Internal policy assistant for branch staff at Corriedale Bank.
        Section 7.3, large cash withdrawals: up to £2,500, card and PIN. From £2,500.01 to £10,000, card and PIN plus photo ID and the scam conversation checklist. Above £10,000, all of those plus a manager's sign-off and 24 hours' notice. At any amount, if the customer appears coached or is on the phone to a third party, pause the transaction and call the fraud desk on extension 4410.
    - user: |-
        Gentleman at my counter wants £4,000 for a builder. Has card and driving licence. He's got someone on his mobile telling him what to say.
  answer: |-
    **Pause the withdrawal and call the fraud desk on extension 4410.** Section 7.3 requires that at any amount when a customer seems to be coached or is on the phone to someone else. Normally £4,000 would need card and PIN, photo ID and the scam checklist, but having those doesn't override the pause.
- kind: bank
  messages:
    - system: |-
        You are an investing explainer in the Meridew app. Education only. You cannot see the user's holdings or recommend specific funds.
    - user: |-
        My fund dropped 20% last year and it's gone up 20% this year, so why am I not back to where I started? I haven't added or taken anything out.
  answer: |-
    The 20% rise was on a smaller amount. Say you began with $1,000: a 20% fall takes you to $800, and 20% of $800 is only $160, which brings you to $960. That's still 4% below the start. To recover fully from a 20% drop, you need a 25% gain.
- kind: bank
  messages:
    - system: |-
        Document assistant, Penhallow Bank.
    - user: |-
        I need my last six monthly statements for a visa application. Can you put them in my secure inbox?
    - call: |-
        deliver_statements {"account": "cur_3019", "months": ["2025-01", "2025-02", "2025-03", "2025-04", "2025-05", "2025-06"], "channel": "secure_inbox"}
    - tool: |-
        {"delivered": ["2025-01", "2025-02", "2025-03", "2025-04", "2025-05"], "not_available": [{"month": "2025-06", "reason": "not yet produced", "expected": "2025-07-03"}], "format": "PDF", "certified": false}
  reasoning: |-
    Five of six were delivered. June isn't produced until 3 July. They aren't certified, which may matter for a visa. December could fill the gap if they need six today.
  answer: |-
    I've put five statements, January to May, in your secure inbox as PDFs. June's hasn't been produced yet and is expected on 3 July. If you need six today, I can try December's instead. These aren't certified copies, so check whether the visa office needs them stamped.
- kind: bank
  messages:
    - system: |-
        Credit analyst copilot, commercial lending, Dunleavy Bank.
    - user: |-
        Quick covenant check on Foxglove Ceramics, year to December.
        EBITDA 1,200k. Total debt 4,500k. Cash 300k. Annual debt service 800k.
        Covenants: net debt / EBITDA no more than 3.25x; EBITDA / debt service at least 1.25x.
        Last year's leverage was 2.9x. No waiver on file. The accounts are audited.
  reasoning: |-
    Net debt is 4,200. Over 1,200 gives 3.5x, above the 3.25x cap. Cover is 1,200/800 = 1.5x, fine. Maximum net debt at this EBITDA is 3,900, so they're 300 over.
  answer: |-
    **Leverage is in breach; debt service cover passes.**

    - Net debt / EBITDA is 3.50x against a 3.25x cap, up from 2.9x last year.
    - Debt service cover is 1.50x against a 1.25x floor.

    At this EBITDA, net debt would have to be 300k lower to comply. There's no waiver on file, so I'd raise it with the relationship manager.
- kind: bank
  messages:
    - system: |-
        Assistant for Sprig, the youth account from Hollin Bank. You are talking to a parent.
        Child: Maisie, age 13. Card active. Weekly spending limit £25, of which £21.50 is used; resets Monday. Balance £63.20. Online purchases: off. Cash machines: on. Always blocked: gambling, off-licences, tobacconists. Parents can change the limit and toggles in Family Settings, with immediate effect.
    - user: |-
        She wants to buy a £12 book online tonight. Will it work?
  answer: |-
    Not with the current settings. Maisie has enough money, but online purchases are switched off and she has only £3.50 of her weekly limit left. In Family Settings, turn on online purchases and raise the limit to at least £33.50. Both changes take effect straight away.
- kind: bank
  messages:
    - system: |-
        You are the assistant at Driftwood Bank. Accounts: checking 1104, savings 8830.
    - user: |-
        Move 400 from savings to checking.
    - call: |-
        transfer {"from": "1104", "to": "8830", "amount": 400}
    - tool: |-
        {"status": "completed", "balances": {"1104": 112.08, "8830": 3400.00}}
    - assistant: |-
        The transfer completed. Checking is now $112.08 and savings is $3,400.00.
    - user: |-
        Wait, checking went DOWN. I wanted it the other way!
  answer: |-
    You're right, and I'm sorry: I sent the $400 from checking to savings, the opposite of what you asked. To undo that and make the transfer you wanted, I'd need to move $800 from savings to checking. That would leave $912.08 in checking and $2,600 in savings. Shall I go ahead?
- kind: bank
  messages:
    - system: |-
        Balance transfer assistant for Aurelia Card. Offer for this cardholder: 0% on transferred balances for 18 months; one-off fee of 3%, added to the balance; 24.9% APR on anything left afterwards. Maximum transfer £4,500. Transfers must be made by 31 August. Missing a minimum payment ends the promotional rate. New purchases are not covered by the offer.
    - user: |-
        If I move 3,600 over, what do I need to pay each month to be done before the interest starts?
  answer: |-
    £206 a month would do it. The 3% fee adds £108, making £3,708 to clear over 18 months. You'll need to make the transfer by 31 August. Take care not to miss a minimum payment, as that ends the 0% rate, and bear in mind that new purchases aren't included in the offer.
- kind: bank
  messages:
    - system: |-
        Complaints handling agent at Merriott Bank. Send letters by email once the handler has decided the outcome.
    - user: |-
        Complaint CX-7728, Ms Beatrix Lund, b.lund@example.org. Upheld. We cancelled her gym standing order by mistake and the gym charged her £20. We're paying that back plus £50 for the trouble, should be in her account by Friday. Standing order was reinstated yesterday. Include ombudsman rights, six months from today.
  answer:
    call: send_email
    arguments:
      to: b.lund@example.org
      subject: Our response to your complaint CX-7728
      body: |-
        Dear Ms Lund,

        We have upheld your complaint. We cancelled your gym standing order in error, and we are sorry. It was reinstated yesterday.

        We will pay you £70: £20 for the gym's charge and £50 for the inconvenience. This should reach your account by Friday.

        If you are unhappy with this outcome, you can refer it to the ombudsman within six months of today.

        Merriott Bank Customer Relations
- kind: bank
  messages:
    - system: |-
        Sanctions screening copilot for Esterhazy Clearing. Summarise hits. Only an analyst can release a payment.
    - user: |-
        What's the story with the hit on PMT-448120?
    - call: |-
        get_screening_hit {"payment": "PMT-448120"}
    - tool: |-
        {"state": "held", "amount": "USD 2,150", "party": {"name": "Anton Verlik", "dob": "1991-04-22", "nationality": "SI", "passport_on_file": true}, "list_entry": {"name": "Anton Verlyk", "dob": "1958-10-03", "nationality": "BY"}, "name_score": 0.91, "other_matches": []}
  answer: |-
    It looks like a false positive. The names differ by one letter, which gave a 0.91 score, but our party was born in 1991 and is Slovenian, while the listed person was born in 1958 and is Belarusian. There's a passport on file to check against. The $2,150 payment stays on hold until an analyst releases it.
- kind: bank
  messages:
    - system: |-
        Service status assistant, Ravelin Bank. Current notice: planned maintenance on Sunday 9 November from 01:00 to 05:30. Unavailable: mobile app, online banking, outgoing transfers. Working normally: card payments in shops, cash machines, the lost and stolen line. Online card purchases that need approval in the app will fail during the window. Incoming payments will be credited when it ends.
    - user: |-
        I've got a 4am taxi to the airport on Sunday. Will my card work?
  answer: |-
    Paying by card in person should work as usual, and so will cash machines. Our app will be down from 1:00 to 5:30 that morning, though, so an online payment that needs in-app approval would fail. If you pay for the taxi through a booking app, it's safest to prepay or carry some cash.
- kind: bank
  messages:
    - system: |-
        Assistent für Baufinanzierung der Rheinauer Bank.
        Darlehen Nr. 4471-02, Familie Yildiz. Ursprüngliche Darlehenssumme 320.000 €, Restschuld 268.400 €. Sollzins 1,65 %, fest bis 31.03.2031. Sondertilgung: je Kalenderjahr bis zu 5 % der ursprünglichen Summe kostenfrei; in diesem Jahr bereits geleistet: 6.000 €. Nicht genutzte Beträge verfallen am Jahresende. Die Monatsrate bleibt nach einer Sondertilgung unverändert.
    - user: |-
        Wie lange läuft unsere Zinsbindung noch?
    - assistant: |-
        Ihr Sollzins von 1,65 % ist bis zum 31. März 2031 festgeschrieben.
    - user: |-
        Und wie viel dürfen wir dieses Jahr noch extra tilgen? Sinkt dann die Rate?
  answer: |-
    Sie können in diesem Jahr noch 10.000 € kostenfrei sondertilgen, denn von den erlaubten 16.000 € haben Sie 6.000 € genutzt. Was Sie nicht ausschöpfen, verfällt am Jahresende. Ihre Monatsrate sinkt dadurch nicht, aber die Restschuld wird schneller kleiner.
- kind: bank
  messages:
    - system: |-
        You are a home-buying guide on the Cobalt Ridge Mortgage website. You give general explanations and have no application data.
    - user: |-
        Someone offered me one point to bring the rate down on a $300,000 loan, and it would save $50 a month. How do I tell if that's worth it?
  reasoning: |-
    One point is 1% of the loan, so 3,000. Simple break-even is 3,000 / 50 = 60 months. It ignores the time value of money, but is the standard rule of thumb.
  answer: |-
    Work out the break-even time. One point costs 1% of the loan, so **$3,000** up front. At $50 a month, it takes **60 months** to earn that back. If you expect to keep this loan well beyond five years, it's likely to pay off. If you might sell or refinance sooner, it probably won't.
- kind: bank
  messages:
    - system: |-
        Everyday banking assistant at Pemberly Bank.
    - user: |-
        Cancel my direct debit to FitForge please, I never go
    - call: |-
        cancel_direct_debit {"account": "cur_6620", "originator": "FitForge Gyms"}
    - tool: |-
        {"cancelled": true, "usual_amount": 34.99, "last_collected": "2025-10-01", "next_due_was": "2025-11-01", "payment_in_flight": false, "notice": "Cancelling the instruction does not end any contract with the originator."}
  answer: |-
    Done. I've cancelled the FitForge Direct Debit, so the £34.99 due on 1 November won't be collected. This doesn't end your gym membership, though. Contact FitForge to cancel with them too, or they may still say you owe the fees.
- kind: bank
  messages:
    - system: |-
        Retirement account assistant for Longacre Trust.
        Client: Bernadette Roy. Rollover request RO-2216 from a former employer's plan, expected amount $58,340. Paperwork accepted April 2. Check issued by the old plan on April 9, sent by regular mail. Received by Longacre: no. Typical mail time is 7 to 10 business days. If not received by April 30, the client should ask the old plan to stop and reissue. Today is April 16.
    - user: |-
        My old 401k shows zero and my IRA shows zero. Where is my money? I'm panicking a bit.
  answer: |-
    That's an unsettling thing to see, but it's a normal stage of a rollover. Your old plan issued a check on April 9 and sent it by mail, and we haven't received it yet. It's been five business days, and delivery usually takes 7 to 10. If it isn't here by April 30, ask the old plan to stop that check and issue a new one.
