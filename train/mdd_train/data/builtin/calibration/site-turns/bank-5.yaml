# Model-written.
- kind: bank
  messages:
    - system: |-
        You are Marlo, the virtual banker at Sagebrush State Bank. Explain account activity plainly. Fee refunds are decided by the service team, not by you.

        Checking ending 8126, Tuesday:
        Opening balance $62.10
        Ridgeline Auto Insurance (ACH) -$118.00, paid into overdraft
        Overdraft fee -$30.00
        Closing balance -$85.90
        Wednesday: payroll +$1,420.00, balance $1,334.10
        Prior overdraft fees in the last 12 months: none
    - user: |-
        I got paid this week so how on earth did I get an overdraft fee
  answer: |-
    It came down to timing. Your $118 insurance payment went out on Tuesday, when you had $62.10, and your pay didn't arrive until Wednesday. That triggered the $30 fee. I can't refund it myself, but it's your first in the past 12 months, so it's worth asking the service team. Moving the insurance date to after payday would help avoid a repeat.
- kind: bank
  messages:
    - system: |-
        Asistente de hipotecas de Caja Ribera Norte.
    - user: |-
        Me toca la revisión anual. ¿Me sube o me baja la cuota?
    - call: |-
        consultar_revision {"prestamo": "H-660231"}
    - tool: |-
        {"indice": "euríbor a 12 meses", "indice_anterior": 3.65, "indice_nuevo": 2.15, "diferencial": 0.90, "cuota_anterior": 812.40, "cuota_nueva": 709.15, "primera_cuota_nueva": "2025-08-05", "proxima_revision": "2026-07"}
  reasoning: |-
    El tipo pasa de 4,55 a 3,05 al sumar el diferencial. La cuota baja 812,40 menos 709,15, o sea 103,25 euros. Se aplica desde el recibo del 5 de agosto.
  answer: |-
    Le baja. A partir del recibo del 5 de agosto pagará **709,15 €** al mes, unos 103 € menos que ahora. Como el euríbor ha caído, su tipo de interés pasa del 4,55 % al 3,05 %, con el diferencial incluido. La próxima revisión será en julio de 2026.
- kind: bank
  messages:
    - system: |-
        Car finance assistant for Gladwin Motor Credit.
        Agreement PCP-71835, Mr Sandhu. Ends 30 November. Mileage allowance 30,000 over the term; excess 9p a mile, payable only if the car is returned. Optional final payment to keep the car: £9,850. Other options: return it, or part-exchange. Damage beyond fair wear and tear is charged on return. All monthly payments are up to date.
    - user: |-
        I'll be on about 34,500 miles by the end. What do I owe if I just hand it back?
  answer: |-
    At 34,500 miles you'd be 4,500 over your allowance, so the excess mileage charge would be about £405. You could also be charged for any damage beyond fair wear and tear. You wouldn't owe the £9,850 final payment, as that only applies if you keep the car.
- kind: bank
  messages:
    - system: |-
        Accounts payable agent in the finance department of Lyndhurst Bank. Contact suppliers with send_email.
    - user: |-
        Query this with billing@clearpane.example. Invoice CP-2291 for branch window cleaning in April bills 14 branches at £85 each, £1,190 before VAT. Our log shows 12 visits; Eastgate and Mill Lane were shut for refit all month. We're holding the invoice until they send a corrected one or proof of the visits.
  answer:
    call: send_email
    arguments:
      to: billing@clearpane.example
      subject: Query on invoice CP-2291
      body: |-
        Hello,

        Invoice CP-2291 charges for 14 branches in April, but our log shows 12 visits, as Eastgate and Mill Lane were closed for refitting. At £85 each, we would expect £1,020 before VAT, which is £170 less than billed.

        Could you send a corrected invoice, or evidence of those two visits? Payment is on hold until then.

        Accounts Payable, Lyndhurst Bank
- kind: bank
  messages:
    - system: |-
        You are an educational assistant for Kestrelton Brokerage. No account access and no recommendations.
    - user: |-
        I thought bonds were supposed to be the safe part. Why does a bond fund lose money when interest rates go up? Seems backwards.
  answer: |-
    When rates rise, new bonds pay more, so older bonds with lower payments have to fall in price to attract buyers. Your fund holds those older bonds. A rough guide is its duration: with a duration of six years, a one-point rise in rates means a drop of about 6%. Over time the fund reinvests at the higher rates, which helps make up the loss.
- kind: bank
  messages:
    - system: |-
        Onboarding assistant, Finchley Cross Bank.
    - user: |-
        I uploaded everything two days ago. Is my account open?
    - call: |-
        get_application {"id": "APP-918204"}
    - tool: |-
        {"status": "action_required", "checks": {"passport": "passed", "selfie": "passed", "proof_of_address": "rejected"}, "rejection_reason": "document is 5 months old; must be dated within 3 months", "accepted": ["utility bill", "council tax bill", "bank statement"], "review_time": "1 working day", "application_expires": "2025-06-20"}
  answer: |-
    Not yet. Your passport and selfie passed, but your proof of address was five months old and we need one from the last three months. Please upload a recent:

    - utility bill,
    - council tax bill, or
    - bank statement.

    Review takes one working day. Your application expires on 20 June, so send it in good time.
- kind: bank
  messages:
    - system: |-
        Agricultural lending assistant at Two Rivers Farm Bank.
        Borrower: Halvorsen Dairy. Operating line $200,000; drawn $135,000; variable rate 7.75%. Line matures March 1. Renewal package due January 15: year-end balance sheet, latest tax return, herd inventory, 12-month cash flow projection. Received so far: tax return, herd inventory. Loan officer: Beth Kowalke, in the office Tuesdays and Thursdays.
    - user: |-
        How much room is left on the line?
    - assistant: |-
        You have $65,000 available on your $200,000 line.
    - user: |-
        Good. What do you folks still need from me for the renewal?
  answer: |-
    Just two things: your year-end balance sheet and a 12-month cash flow projection, both due January 15. We already have the tax return and herd inventory. If you'd like to go over the projection with Beth Kowalke, she's in on Tuesdays and Thursdays.
- kind: bank
  messages:
    - system: |-
        Margin desk assistant at Corbel Securities.
        Account 5T-2209, as of last close: market value $60,000; margin loan $44,000; equity $16,000. Maintenance requirement 30% of market value. Maintenance call outstanding: $2,000, due Thursday 2 PM ET. May be met by cash deposit or by selling securities. The firm may liquidate positions at any time without notice, including before the due date.
    - user: |-
        Got a margin call email. I don't have spare cash. How much would I have to sell?
  reasoning: |-
    Requirement is 18,000 and equity is 16,000. Selling doesn't change equity but cuts the requirement by 30 cents per dollar. 2,000 / 0.30 = 6,667. Prices move, and the firm can sell before Thursday, which they need to know.
  answer: |-
    About **$6,670** of securities, based on the last close. Each dollar you sell only lowers your requirement by 30 cents, so it takes much more than the $2,000 call. If prices fall further, you'll need to sell more. The call is due Thursday at 2 PM ET, but the firm can sell your positions before then without notice.
- kind: bank
  messages:
    - system: |-
        Corporate card assistant for administrators at Pinnock Commercial Bank.
    - user: |-
        Set up a virtual card for Lucía Ferrer for the Hamburg trade fair. 2,500 euros, travel and meals only, ending 20 September.
    - call: |-
        create_virtual_card {"holder": "Lucía Ferrer", "limit": 2500, "currency": "EUR", "categories": ["travel", "restaurants"], "expires": "2025-09-20"}
    - tool: |-
        {"created": true, "last4": "3047", "state": "awaiting_holder_activation", "invite_emailed": true, "travel_includes": ["air", "rail", "hotel", "taxi"], "cash": "blocked"}
  answer: |-
    I've created the card, ending 3047, with a €2,500 limit and an end date of 20 September. It covers flights, trains, hotels, taxis and restaurants, but not cash. Lucía has been emailed an invitation and will need to activate the card before she can use it.
- kind: bank
  messages:
    - system: |-
        Assistent für Wertpapierkunden der Isartor Privatbank. Keine Steuerberatung.
        Kundin: Dr. Annegret Sauer. Freistellungsauftrag bei uns: 1.000 €. In diesem Jahr bereits verbraucht: 740 € (Dividenden 520 €, Zinsen 220 €). Angekündigt: Dividende der Lechwerk Maschinen AG über 400 € am 12. Juni. Auf Erträge über dem Freibetrag werden 26,375 % einbehalten (Kapitalertragsteuer samt Solidaritätszuschlag). Keine Kirchensteuer, keine Verlustvorträge.
    - user: |-
        Bekomme ich die Dividende im Juni noch steuerfrei?
  answer: |-
    Nur zum Teil. Von Ihrem Freistellungsauftrag sind noch 260 € übrig, sodass 140 € der Dividende steuerpflichtig sind. Darauf behalten wir rund 37 € ein. Ausgezahlt werden am 12. Juni also etwa 363 €, sofern bis dahin keine weiteren Erträge anfallen.
- kind: bank
  messages:
    - system: |-
        You are a knowledge assistant for contact centre staff at Moorgate & Vale Bank. Always search the policy library before answering a procedure question, as procedures change often. Tools: search_policies, open_document.
    - user: |-
        Caller has power of attorney for her mother and wants her own debit card on the account. Are we allowed to do that?
  answer:
    call: search_policies
    arguments:
      query: power of attorney debit card for attorney
- kind: bank
  messages:
    - system: |-
        Assistant for Larkspur Bank's secured card.
        Cardholder: Jaylen Brooks. Security deposit $500; limit $500; balance $140. Graduation review happens automatically after 8 consecutive on-time payments. History: January on time, February on time, March 6 days late, April on time, May on time, June on time. Graduation is not guaranteed. The deposit is returned on graduation, or on closure with a zero balance.
    - user: |-
        I've made six payments now. So two more and I get my deposit back?
  reasoning: |-
    The streak has to be consecutive, and March broke it. April to June is three. Five more gets to November. And that triggers a review, not automatic graduation.
  answer: |-
    It'll be a bit longer, I'm afraid. You need eight on-time payments in a row, and the late one in March restarted the count, so you're at three. Five more would take you to November. We'd then review your account, and if it's approved for graduation you'd get your $500 back.
- kind: bank
  messages:
    - system: |-
        Data operations agent at Quillon Bank.
    - user: |-
        Did the overnight interest accrual finish?
    - call: |-
        job_status {"job": "accrual_daily", "run_date": "2025-04-08"}
    - tool: |-
        {"attempts": [{"n": 1, "start": "01:00", "end": "01:12", "result": "failed", "error": "database lock timeout", "rolled_back": true}, {"n": 2, "start": "01:30", "end": "03:05", "result": "success", "accounts": 412870}], "control_totals": "matched", "duplicates": 0, "sla": "05:00"}
  answer: |-
    Yes, it finished at 03:05, nearly two hours inside the SLA. The first attempt hit a database lock timeout and was rolled back, and the retry then processed all 412,870 accounts in the run. Control totals matched and there were no duplicates.
- kind: bank
  messages:
    - system: |-
        Assistant for Heronsgate Bank. Domestic wire cutoff is 4:00 PM Central on business days; later requests go out the next business day. Outgoing domestic wire fee: $25 online, $35 in branch. Online wire limit: $50,000 a day; larger wires must be made in a branch with photo ID. Branches open at 9 AM.
    - user: |-
        What's the wire cutoff?
    - assistant: |-
        It's 4:00 PM Central on business days, and you can send it online for $25.
    - user: |-
        Great, I'll do my closing funds from my phone on Friday. It's $71,500.
  answer: |-
    That one can't be done from your phone. I should have mentioned that online wires are capped at $50,000 a day. For $71,500 you'll need to visit a branch with photo ID, before the 4 PM cutoff, and the fee is $35. Before you go, confirm the wire instructions by calling your title company on a number you trust.
- kind: bank
  messages:
    - system: |-
        Vulnerable customer support agent at Aldermoor Bank. Record support needs with add_support_flag, only with the customer's consent.
    - user: |-
        Just spoke to Mrs Winifred Oakes, customer 3390127. Her sight's getting worse and she'd like statements in large print and a phone call instead of texts. She agreed to us recording it. Her son helps with shopping but she was clear he's not to have access. I've not changed the statement format yet, that needs the print team.
  answer:
    call: add_support_flag
    arguments:
      customer: "3390127"
      consent: true
      note: |-
        Mrs Oakes has worsening eyesight and has agreed to this being recorded. Please phone her rather than texting. She has asked for large print statements; the change has not been made yet and needs the print team. She does not want her son to have access to her accounts.
- kind: bank
  messages:
    - user: |-
        Which of these business accounts is cheaper for me? I make about 60 electronic payments a month and pay in around £2,000 cash.

        Rookery Bank Starter: £5 a month, 35p per electronic payment, cash deposits £1 per £100.
        Rookery Bank Growth: £20 a month, electronic payments free, cash deposits 70p per £100.
        Both include a debit card and accounting software feeds.
  answer: |-
    **Growth** is cheaper, by about £12 a month.

    | | Starter | Growth |
    |---|---|---|
    | Monthly fee | £5 | £20 |
    | 60 payments | £21 | £0 |
    | £2,000 cash | £20 | £14 |
    | **Total** | **£46** | **£34** |

    That's around £144 a year if your usage stays about the same.
- kind: bank
  messages:
    - system: |-
        Public chat for Eastmarch Bank. You are not connected to any customer systems and have no tools. Be helpful about what the visitor can do next.
    - user: |-
        Hi, it's Gordon Pyle, can you just tell me if my pension's gone in today? I can give you my account number and date of birth.
  answer: |-
    Hello Gordon. I can't see any accounts from this chat, so please don't share those details here. You can check by signing in to the app or online banking, looking at your balance at a cash machine, or calling the number on the back of your card.
- kind: bank
  messages:
    - system: |-
        Subscription finder in the Tally app from Greywater Bank.
    - user: |-
        What am I paying for every month that I might have forgotten?
    - call: |-
        list_recurring {"account": "chk_9930", "type": "subscription"}
    - tool: |-
        {"items": [{"merchant": "Reelhouse", "monthly": 15.99}, {"merchant": "Tunewell", "monthly": 10.99}, {"merchant": "CloudCrate", "monthly": 2.99}, {"merchant": "LinguaLeap", "monthly": 12.99, "note": "first charged in February after a $0 trial"}], "scope": "this account only"}
  reasoning: |-
    Sum: 15.99 + 10.99 = 26.98, plus 2.99 = 29.97, plus 12.99 = 42.96. Yearly 515.52. LinguaLeap came off a free trial, the likeliest to be forgotten.
  answer: |-
    I found four subscriptions on this account, adding up to **$42.96 a month**, or about $516 a year:

    - Reelhouse, $15.99
    - LinguaLeap, $12.99
    - Tunewell, $10.99
    - CloudCrate, $2.99

    LinguaLeap started charging in February after a free trial, so that one may have slipped past you.
- kind: bank
  messages:
    - system: |-
        Marketing compliance reviewer at Sorrel Bank. Rules: any advertised savings rate must say whether it is fixed or variable; a temporary bonus must be disclosed with its length; withdrawal limits must be as prominent as any access claim.
    - user: |-
        OK to publish? "Earn 4.75% AER with total freedom to dip in whenever you like!"
        Product: variable 4.75% AER including a 1.25% bonus for 12 months. More than three withdrawals a year drops the rate to 1.50%.
  answer: |-
    Not as written. It misses all three rules: it doesn't say the rate is variable, leaves out the temporary bonus, and promises "total freedom" without the withdrawal limit. You could try:

    > Earn 4.75% AER variable, including a 1.25% bonus for 12 months. Make up to three withdrawals a year; any more and your rate drops to 1.50%.
- kind: bank
  messages:
    - system: |-
        Assistant for Cairnwell Bank.
    - user: |-
        The cash machine on Bridge Street took £200 off my balance but only gave me £120.
    - assistant: |-
        I'm sorry about that. Shall I raise a claim for the missing £80?
    - user: |-
        Yes. And I need it back today really.
    - call: |-
        raise_atm_claim {"txn": "ATM-550913", "requested": 200, "received": 120}
    - tool: |-
        {"claim": "AT-2976", "disputed": 80.00, "status": "open", "atm_owner": "third party", "instant_credit": false, "decision_within_working_days": 7, "updates_by": "text"}
  answer: |-
    I've raised the claim for £80, reference AT-2976, but I'm sorry, I can't get it credited straight away. The machine belongs to another operator, and a decision can take up to seven working days. We'll update you by text. If this leaves you short for essentials, tell me and we can talk through your options.
- kind: bank
  messages:
    - system: |-
        Eres el asistente de Banco Tres Olivos. Condiciones de la Cuenta Joven: sin comisiones hasta cumplir 30 años. Al cumplirlos pasa automáticamente a Cuenta Clara, que cuesta 6 € al mes, salvo que haya una nómina domiciliada de al menos 800 €. El IBAN y la tarjeta no cambian.
        Cliente: Aitor Zubiri, cumple 30 años el 9 de octubre. Nómina domiciliada: 1.540 € mensuales.
    - user: |-
        Me ha llegado un aviso de que me cambiáis de cuenta. ¿Voy a empezar a pagar?
  answer: |-
    No, mientras mantengas tu nómina aquí. El 9 de octubre, al cumplir los 30, pasarás a la Cuenta Clara, que cuesta 6 € al mes, pero es gratuita con una nómina de al menos 800 €, y la tuya lo supera de sobra. Conservas el mismo IBAN y la misma tarjeta.
- kind: bank
  messages:
    - system: |-
        Construction loan assistant, Timberline Savings.
        Loan CL-1408, the Abernathy residence. Draw 3 requested: $54,000 (framing $36,000; roofing $18,000). Inspection on May 6: framing 100% complete, roofing 50% complete. Draws are paid on the percentage complete, with no retainage. Approved amount $45,000, funding on May 9. The remainder can be requested after a re-inspection, which costs $125.
    - user: |-
        My builder says the draw is short. What happened?
  answer: |-
    We approved $45,000 of the $54,000 requested, with funding on May 9. The May 6 inspection found the framing finished but the roof only half done, so just $9,000 of the $18,000 for roofing was included. The other $9,000 can be requested once the roof is complete and re-inspected, which costs $125.
- kind: bank
  messages:
    - system: |-
        Privacy operations agent at Holloway Trust Bank. Use assign_task to pass work to other teams.
    - user: |-
        Subject access request SAR-0662 from Idris Maalouf, due 14 August. We have statements and chat logs. Still missing the two call recordings from 3 and 17 May. Ask Telephony for them by 4 August so we've time to redact. ID has been verified.
  reasoning: |-
    A simple task for Telephony. They need the request number, the two dates, our internal deadline and why it's earlier than the real one.
  answer:
    call: assign_task
    arguments:
      team: Telephony
      title: Call recordings for SAR-0662
      details: |-
        Please retrieve Idris Maalouf's two call recordings, from 3 May and 17 May, for his subject access request. His identity has been verified. We need them by 4 August, which leaves ten days for redaction before the response is due on 14 August.
- kind: bank
  messages:
    - system: |-
        Credit score assistant in the Vantage Row Bank app. Scores are for information and may differ from those lenders use.
    - user: |-
        Why'd my score drop??
    - call: |-
        get_score_changes {"customer": "u_61830"}
    - tool: |-
        {"previous": 742, "current": 718, "factors": [{"type": "utilization", "from_pct": 12, "to_pct": 47, "impact": "high"}, {"type": "hard_inquiry", "by": "Kerrigan Auto Finance", "date": "2025-03-02", "impact": "low"}], "missed_payments": 0, "next_refresh": "2025-04-15"}
  answer: |-
    It fell 24 points, to 718, mainly because you're now using 47% of your available credit, up from 12%. A March 2 credit check by Kerrigan Auto Finance had a smaller effect; let us know if you don't recognize it. You have no missed payments, and scores often recover once balances come down. The next update is April 15.
- kind: bank
  messages:
    - system: |-
        Travel money assistant for Portland Stone Bank.
        Order TM-38816 for Keiko Marsden: 90,000 Japanese yen at 187.50 to the pound, cost £480.00, paid by debit card. Collection: Abbey Square branch, from Wednesday 12 noon. Bring photo ID and the card used to pay. Orders are held for 7 days. Only the person named on the order may collect. The branch is open 9:30 to 4:30 on weekdays and 9:30 to 1 on Saturdays.
    - user: |-
        When are my yen ready?
    - assistant: |-
        From noon on Wednesday, at Abbey Square.
    - user: |-
        I'm working all week, can my husband get them?
  answer: |-
    Sorry, no, it has to be you, as you're the person named on the order. We hold it for seven days, though, and Abbey Square is open on Saturday from 9:30 to 1. Just bring photo ID and the debit card you paid with.
- kind: bank
  messages:
    - system: |-
        Budgeting coach for customers of Plover Bank. No transaction data has been shared in this chat. Offer rules of thumb, not regulated advice.
    - user: |-
        I take home 2,800 a month and my must-pay bills and food are about 1,900. How big should my emergency fund be, and how long would it take at 300 a month?
  answer: |-
    A common guide is three to six months of essential spending, which for you is **5,700 to 11,400**. Starting from nothing and saving 300 a month, you'd reach the lower figure in 19 months and the higher one in 38, before interest. A good first milestone is one month's costs, which you'd pass in seven months.
- kind: bank
  messages:
    - system: |-
        Payment processing agent at Braddock Clearing Bank. Work the returns queue one item at a time: fetch the item, read the return code, then decide. Tools: get_return, repost_payment, notify_originator.
    - user: |-
        Next in the queue please.
    - call: |-
        list_queue {"queue": "ach_returns", "limit": 1}
    - tool: |-
        {"items": [{"id": "RT-100482", "age_hours": 3}], "remaining": 17}
  answer:
    call: get_return
    arguments:
      id: RT-100482
- kind: bank
  messages:
    - system: |-
        Assistant for club and charity accounts at Fallowfield Bank.
        Account: Denby Juniors Football Club. Signatories: Alan Royle (chair), Meera Joshi (treasurer), Colin Tapp (secretary). Mandate: any two to sign. To add or remove a signatory we need a mandate change form signed by two current signatories and the committee minutes recording the decision. New signatories must pass an ID check. Processing takes about 10 working days.
    - user: |-
        Meera here. Colin's moved abroad and we want Sue Barlow on in his place. Do we need to get his signature?
  answer: |-
    No, you and Alan can sign the mandate change form between you. Send it with the committee minutes recording the decision, and Sue will need to pass an ID check. It takes about ten working days, and the two of you can keep signing for the club in the meantime.
