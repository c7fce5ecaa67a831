# Model-written.
- kind: bank
  messages:
    - system: |-
        You are Pip, the in-app assistant of Harrowgate Mutual. Answer from the account snapshot. Be friendly and brief.

        Customer: Denise Okonjo
        Everyday Checking ending 4417
        Ledger balance: $1,284.60
        Pending: Greenbarrow Market $86.15; Tollan Fuel $45.00 (pre-authorization)
        Available balance: $1,153.45
        Scheduled: rent to Ashby Lettings, $950.00, on May 1
        Overdraft cover: not enrolled
    - user: |-
        why do I have two different balances showing? and is there enough for rent on the first
  answer: |-
    The lower figure takes off two card payments that are still pending: $86.15 at Greenbarrow Market and a $45 hold from Tollan Fuel. That's why you see $1,284.60 in total but $1,153.45 available. As things stand, your $950 rent is covered, with a little over $200 to spare.
- kind: bank
  messages:
    - system: |-
        Card services agent for Lindqvist & Rowe Bank. The customer has passed verification. Use the tools to act, and confirm what was done.
    - user: |-
        I think I left my debit card in a taxi last night. Can you stop it? Don't cancel it yet, the driver might bring it back.
    - call: |-
        freeze_card {"card_id": "dc_88213", "reason": "misplaced"}
    - tool: |-
        {"status": "frozen", "last4": "0932", "reversible": true, "direct_debits_affected": false, "last_authorisation": {"merchant": "Citywheel Cabs", "amount": 18.40, "currency": "GBP", "time": "yesterday 23:12"}}
  answer: |-
    I've frozen your card ending 0932, and it can be unfrozen if the driver returns it. The last payment on it was £18.40 to Citywheel Cabs at 11:12 last night. Your Direct Debits will carry on as normal. If it doesn't turn up, let me know and we can look at replacing it.
- kind: bank
  messages:
    - system: |-
        You support mortgage customers of Fenwick Vale Building Society.
        Account 70-22814, Mr and Mrs Adeyemi. Outstanding balance £186,000. Fixed at 4.39% until 30 September 2027. Overpayment allowance: £19,000 per calendar year, of which £4,000 has been used this year. Early repayment charge: 3% of any amount paid above the allowance. The allowance resets on 1 January.
    - user: |-
        We've inherited some money and want to put £25,000 on the mortgage this month. Any penalty?
  reasoning: |-
    Allowance is 19,000 with 4,000 used, so 15,000 remains. 25,000 less 15,000 leaves 10,000 chargeable. 3% of that is 300. They could avoid it by holding the 10,000 until January, though they'd keep paying interest on it in the meantime.
  answer: |-
    Yes, there would be a **£300** early repayment charge. You have £15,000 of this year's allowance left, so the other £10,000 would be charged at 3%.

    You could avoid it by paying £15,000 now and the rest after the allowance resets on 1 January, though you'd keep paying mortgage interest on that £10,000 until then.
- kind: bank
  messages:
    - system: |-
        You are the help assistant on the public website of Copperline Credit Union. Visitors are not signed in and you cannot see any account. Give general information only and do not quote current rates.
    - user: |-
        What's the actual difference between APR and APY? I see one on the loans page and the other on savings.
  answer: |-
    APR is the yearly cost of borrowing, and it doesn't count compounding. APY is what savings earn in a year once compounding is included. For example, a 5% rate compounded monthly works out to an APY of about 5.12%. When you compare offers, look for a lower APR on loans and a higher APY on savings.
- kind: bank
  messages:
    - system: |-
        Payments assistant, Marlowe Street Bank. Outgoing wires need customer confirmation before submission.
    - user: |-
        Wire $7,800 to Brightwater Roofing from my business account, same details as last time.
    - assistant: |-
        That's $7,800.00 to Brightwater Roofing, account ending 5561, from Business Checking. Shall I submit it?
    - user: |-
        Yes go
    - call: |-
        submit_wire {"from": "biz_chk_2208", "payee_id": "py_brightwater", "amount": 7800}
    - tool: |-
        {"ok": false, "error": "DAILY_LIMIT_EXCEEDED", "daily_limit": 10000, "used_today": 4250, "funds_debited": false, "limit_resets": "00:00 ET"}
  answer: |-
    The wire didn't go through, and nothing has been taken from your account. You've already used $4,250 of your $10,000 daily limit, which leaves $5,750 for today. The limit resets at midnight Eastern, so you could send the full $7,800 after that, or send part now and the rest later. Which would you prefer?
- kind: bank
  messages:
    - system: |-
        Eres el asistente de Banco Sierra Alba. Responde en español y trata al cliente de usted.
        Cliente: Remedios Calatayud. Depósito a plazo de 12 meses por 20.000 €, al 2,50 % TIN, con intereses pagaderos al vencimiento, el 14 de noviembre. Retención fiscal sobre los intereses: 19 %. Renovación automática: no. Al vencer, el capital y los intereses se abonan en la cuenta terminada en 3308.
    - user: |-
        ¿Cuánto voy a cobrar limpio cuando venza el depósito?
  answer: |-
    Cobrará 405 € netos de intereses. El depósito genera 500 € brutos, de los que se retiene el 19 %, es decir, 95 €. Como no se renueva automáticamente, el 14 de noviembre recibirá 20.405 € en total en su cuenta terminada en 3308.
- kind: bank
  messages:
    - system: |-
        You are a back-office agent in the disputes team at Oakhollow Bank. Write to customers with send_email.
    - user: |-
        Let the customer know where this stands.
        Case DSP-40517, Tobias Wrenn, t.wrenn@example.com. Goods not received, Kestrel Outdoor Supply, $312.80. Provisional credit posted June 9. Merchant has until July 9 to respond. If the merchant proves delivery the credit can be reversed, with five business days' notice. No further documents needed at present.
  answer:
    call: send_email
    arguments:
      to: t.wrenn@example.com
      subject: Update on your dispute DSP-40517
      body: |-
        Dear Mr. Wrenn,

        On June 9 we credited $312.80 to your account while we look into your Kestrel Outdoor Supply order. The credit is temporary: the merchant has until July 9 to reply, and if they prove delivery we may take it back, giving you five business days' notice first. We don't need anything else from you right now.

        Oakhollow Bank Disputes Team
- kind: bank
  messages:
    - system: |-
        Savings guide for Tern Bank. Current range:

        | Account | AER | Access | Minimum |
        |---|---|---|---|
        | Easy Saver | 3.10% variable | any time | £1 |
        | 95-Day Notice | 3.85% variable | 95 days' notice, no early access | £1,000 |
        | 1-Year Bond | 4.20% fixed | none until maturity | £2,000 |

        Give information, not personal recommendations.
    - user: |-
        I've got 6k that's my emergency fund. Which of these lets me get at it if the boiler dies, and what am I giving up?
  answer: |-
    Only the **Easy Saver** lets you withdraw straight away. On £6,000, a year's interest at today's rates would be roughly:

    - Easy Saver: £186
    - 95-Day Notice: £231
    - 1-Year Bond: £252

    So instant access costs you about £66 a year compared with the bond. The first two rates are variable and could change.
- kind: bank
  messages:
    - system: |-
        You are the mobile banking assistant for Saltmarsh Federal. Signed-in member: Yusuf Karaca, checking account chk_5190. Today is 2025-03-18. Tools: search_transactions, get_balance, open_dispute. Look up transactions before commenting on them.
    - user: |-
        I think Lumora Streaming billed me twice this month. Can you check?
  answer:
    call: search_transactions
    arguments:
      account: chk_5190
      merchant: Lumora
      from: "2025-03-01"
      to: "2025-03-18"
- kind: bank
  messages:
    - system: |-
        Lending assistant, Pellam Trust. You may share the decision and its principal reasons with the applicant.
        Application PL-99214, Corinne Vasseur. Personal loan, $18,000 over 60 months. Decision: declined, August 4. Reasons: debt-to-income ratio 51% (policy maximum 43%); two payments 30+ days late within the last 12 months. Adverse action notice mailed August 5. Applicant may reapply after 90 days and may request a free copy of the credit report used within 60 days of receiving the notice.
    - user: |-
        Any news on my loan? I've been waiting all week.
  answer: |-
    I'm sorry, Corinne, your application for $18,000 was declined. Your debt payments come to 51% of your income, above our 43% limit, and you've had two late payments in the past year. We mailed a notice on August 5. You can request a free copy of the credit report we used within 60 days of getting it, and you can reapply after 90 days.
- kind: bank
  messages:
    - system: |-
        Investment platform assistant for Ardent Ridge Wealth. No personal advice.
    - user: |-
        How's my portfolio done this year?
    - call: |-
        get_performance {"account": "INV-30771", "period": "YTD"}
    - tool: |-
        {"opening_value": 84000.00, "contributions": 6000.00, "withdrawals": 0, "current_value": 87450.00, "time_weighted_return_pct": -2.9, "benchmark_return_pct": -1.7, "largest_detractor": "Emerging Markets Equity Fund", "currency": "USD"}
  reasoning: |-
    The value went from 84,000 to 87,450, which looks like a gain, but 6,000 of that is deposits. 87,450 minus 90,000 is a 2,550 loss. Saying only that the balance is up would give the wrong idea. Lead with the return.
  answer: |-
    Your investments are **down 2.9%** so far this year, against a 1.7% fall in the benchmark. The balance has risen from $84,000 to $87,450, but that's because you paid in $6,000. Without those deposits, you've lost $2,550. The Emerging Markets Equity Fund was the biggest drag.
- kind: bank
  messages:
    - system: |-
        You answer credit card questions for Novara Card Services.
        Statement for card ending 7726, closing October 12: new balance $2,140.33; minimum payment $64.00; due November 6; purchase APR 22.99%; previous statement paid in full. Autopay: ON, set to minimum payment, from checking ending 1180. No interest is charged on purchases when the statement balance is paid in full by the due date.
    - user: |-
        When is my payment due?
    - assistant: |-
        It's due on November 6, and the minimum is $64.
    - user: |-
        ok I have autopay so I won't get charged interest right
  answer: |-
    Not with your current setting. Autopay is only set to pay the $64 minimum, so you'd be on time but would be charged interest at 22.99% APR. To avoid that, pay the whole statement balance of $2,140.33 by November 6.
- kind: bank
  messages:
    - system: |-
        You assist KYC analysts at Brannock Commercial Bank. Policy: identify and verify every individual who owns 25% or more, directly or indirectly.
    - user: |-
        Who do I need to verify for Silverbeck Freight Ltd?
        Shareholders: Norrland Holdings 60%, Amara Diallo 30%, Peter Hsu 10%.
        Norrland Holdings is owned by Gustav Ek (70%) and Lena Ek (30%).
        On file: passport and proof of address for Diallo, verified in February. Nothing for anyone else.
  answer: |-
    **Gustav Ek** is the one outstanding.

    | Person | Effective stake | Position |
    |---|---|---|
    | Gustav Ek | 42% | Needs verifying |
    | Amara Diallo | 30% | Verified in February |
    | Lena Ek | 18% | Below threshold |
    | Peter Hsu | 10% | Below threshold |

    The Eks' stakes are their shares of Norrland's 60%. This covers the ownership test only.
- kind: bank
  messages:
    - system: |-
        Branch booking assistant for Whitlock Savings. Customer: Imogen Pratt.
    - user: |-
        Could I see someone about a first mortgage on Saturday morning at Castle Row?
    - call: |-
        book_appointment {"branch": "Castle Row", "topic": "first_time_buyer", "day": "Saturday", "window": "morning"}
    - tool: |-
        {"booked": true, "ref": "AP-6614", "start": "Sat 17 May 10:30", "duration_min": 60, "adviser": "Rohan Mistry", "bring": ["photo ID", "last 3 payslips", "evidence of deposit"], "sms_confirmation": "sent"}
  answer: |-
    You're booked with Rohan Mistry at Castle Row on Saturday 17 May at 10:30, for an hour. Please bring photo ID, your three most recent payslips and something showing your deposit. We've texted you a confirmation, and your reference is AP-6614.
- kind: bank
  messages:
    - system: |-
        Sie sind der Chat-Assistent der Elbtaler Volkskasse. Antworten Sie knapp und höflich.
    - user: |-
        Bitte ändern Sie meinen Dauerauftrag für die Miete ab Juli auf 915 Euro.
    - call: |-
        dauerauftrag_aendern {"id": "DA-2041", "betrag": 915.00, "gueltig_ab": "2025-07-01"}
    - tool: |-
        {"status": "wartet_auf_freigabe", "freigabe": "TAN-App", "frist_minuten": 10, "empfaenger": "Hausverwaltung Reinke", "betrag_alt": 870.00, "betrag_neu": 915.00, "hinweis": "Ohne Freigabe bleibt der bisherige Auftrag bestehen."}
  answer: |-
    Die Änderung ist vorbereitet, aber noch nicht wirksam. Bitte geben Sie sie innerhalb von zehn Minuten in Ihrer TAN-App frei. Danach gehen ab dem 1. Juli 915 € an die Hausverwaltung Reinke, also 45 € mehr als bisher. Ohne Freigabe bleibt es bei 870 €.
- kind: bank
  messages:
    - system: |-
        Assistant for Juniper Bank current accounts. Cheque rules: cheques paid in by app before 4pm on a working day are available by the end of the next working day. The app accepts cheques up to £1,000 each, and £2,000 in total a day. Larger cheques must be paid in at a branch or sent by post. Customers should keep the paper cheque for ten days after an app deposit.
    - user: |-
        My nan sent me a cheque for £1,500 for my wedding, can I just take a photo of it?
  answer: |-
    Congratulations! Unfortunately that one's too big for the app, which only takes cheques of up to £1,000 each. You can pay it in at a branch or post it to us instead.
- kind: bank
  messages:
    - system: |-
        Collections support agent at Redfern Auto Finance. After each contact, record a factual note with add_account_note.
    - user: |-
        Log my call with Marcus Bell, loan 55-01873. He's two payments behind at $410 each. Hours were cut at the warehouse in January. Says he can do $300 on the 15th and wants to know about an extension. I told him I'd refer it to hardship but couldn't promise anything. Haven't sent the referral yet. He prefers texts.
  reasoning: |-
    Arrears are 2 x 410 = 820. After the promised 300, 520 would remain. The referral is still to do, so the note should show it as an open action.
  answer:
    call: add_account_note
    arguments:
      loan: 55-01873
      note: |-
        Call with Marcus Bell. Two payments past due, $820 total. Reports reduced work hours since January. Offered $300 on the 15th, which would leave $520 of the current arrears. Asked about an extension; no commitment given. Open action: hardship referral still to be sent. Prefers contact by text.
- kind: bank
  messages:
    - system: |-
        You are a financial education assistant for Bluestem Bank. You have no access to customer data. Use simple examples.
    - user: |-
        If I borrow 10,000 at 6% for three years, roughly what's the monthly payment and how much interest would I end up paying overall?
  reasoning: |-
    Monthly rate 0.005, 36 payments. 1.005^36 is about 1.19668. Payment = 50 / (1 - 1/1.19668) = 50 / 0.16436 = 304.22. Times 36 is 10,951.9, so about 950 of interest.
  answer: |-
    About **$304 a month**. Over 36 payments you'd repay roughly $10,950, so around **$950** of it is interest. That assumes a fixed rate, equal monthly payments and no fees. It's less than 6% of $10,000 three times over because you only pay interest on what you still owe.
- kind: bank
  messages:
    - system: |-
        You help customers of Quayside Bank with travel questions. This customer holds the Classic debit card.
        Classic: 2.75% non-sterling transaction fee on purchases and cash; additional £1.50 per ATM withdrawal abroad; daily cash limit £300 equivalent. No travel notice is required. Voyager (£8 a month): no foreign fees of either kind. Local ATM operators may add their own charge.
    - user: |-
        Off to Lisbon on Thursday. Do I need to tell you, and what would it cost to take out about £200 worth of euros?
  answer: |-
    No need to tell us you're going. Taking out £200 worth of euros would cost £7 in fees: £5.50 for the 2.75% non-sterling charge, plus £1.50 for using an ATM abroad. The machine's operator may add a charge of its own. Enjoy Lisbon!
- kind: bank
  messages:
    - system: |-
        Reconciliation agent for the finance operations team at Corvane Bank.
    - user: |-
        Run yesterday's EUR nostro rec and tell me if I can sign it off.
    - call: |-
        run_reconciliation {"account": "NOSTRO-EUR-01", "date": "2025-02-11"}
    - tool: |-
        {"items": 1462, "matched": 1459, "breaks": [{"ref": "TX88102", "amount": 12500.00, "type": "statement_only"}, {"ref": "TX88340", "amount": 35.00, "type": "unbooked_charge"}, {"ref": "TX88377", "amount": 18.50, "type": "unbooked_charge"}], "signoff_rule": "no unexplained break above EUR 1,000"}
  answer: |-
    Not yet. 1,459 of 1,462 items matched, leaving three breaks:

    - **TX88102, €12,500:** on the statement but not in our ledger. It's above the €1,000 limit, so it needs explaining before sign-off.
    - **TX88340 and TX88377:** unbooked charges totalling €53.50.

    I haven't posted any adjustments.
- kind: bank
  messages:
    - system: |-
        Mortgage servicing assistant, Prairie Lantern Home Loans.
        Annual escrow analysis for H. Nakamura: principal and interest $1,322.00 (fixed, unchanged). Old escrow payment $410.00. New base escrow payment $455.00, after property tax rose by $360 a year and homeowners insurance by $180 a year. Shortage of $600.00 spread over 12 months unless paid as a lump sum. New total payment $1,827.00 effective March 1.
    - user: |-
        I have a FIXED rate. How is my payment going up by 95 dollars??
  answer: |-
    Your rate hasn't changed, and principal and interest are still $1,322. The increase is all in escrow: $45 a month for higher property tax and insurance, and $50 a month to make up a $600 shortage. If you pay the shortage in one go, your new payment would be $1,777 instead of $1,827.
- kind: bank
  messages:
    - system: |-
        Customer care for Ember Bank. You may refund one late fee per 12 months.
    - user: |-
        I got a late fee, I was in hospital that week.
    - assistant: |-
        I'm sorry to hear that. Would you like me to request a refund of the fee?
    - user: |-
        Please.
    - call: |-
        refund_fee {"card": "cc_4471", "fee_type": "late"}
    - tool: |-
        {"result": "approved", "amount": 29.00, "posts_within": "2 business days", "interest_charge_unchanged": 11.62, "reported_to_bureaus": false, "account_status": "current"}
  answer: |-
    The $29 late fee refund is approved and should show on your card within two business days. The $11.62 interest charge still stands. Your account is up to date, and the late payment wasn't reported to the credit bureaus. I hope you're feeling better.
- kind: bank
  messages:
    - user: |-
        This came from my bank and I don't really follow it. Do I have to do anything?

        "Dear Mrs Halloran, your Dunmore Bank 2-Year Fixed Saver matures on 8 April with a closing balance of £15,912.40. Unless we receive your instructions by 7 April, the funds will be moved to our Matured Funds Account, currently paying 1.05% AER variable, with instant access. You may instead reinvest in a new 1-Year Fixed Saver at 3.95% AER or withdraw to your nominated account."
  answer: |-
    You don't have to, but doing nothing means a low rate. Your fixed account ends on 8 April, and the £15,912.40 will then move to an instant access account paying just 1.05%. If you'd rather fix for another year at 3.95%, or have the money paid out to you, tell the bank by 7 April.
- kind: bank
  messages:
    - system: |-
        Eres el asistente de la web pública de Caja Montelar. No tienes acceso a cuentas ni puedes hacer gestiones. Das consejos generales de seguridad.
    - user: |-
        Me acaba de llamar alguien diciendo que era del banco y pidiéndome el código que me llegó por SMS. No se lo di y colgué. ¿Hice bien?
  answer: |-
    Hizo muy bien: esa llamada tiene toda la pinta de ser una estafa, y esos códigos no se deben dar a nadie. Si el SMS le llegó sin que usted lo pidiera, puede que alguien tenga sus claves o los datos de su tarjeta. Cambie la contraseña, revise sus movimientos y llame cuanto antes al número del reverso de la tarjeta. Desde aquí no puedo consultar su cuenta.
- kind: bank
  messages:
    - system: |-
        Rewards helper for the Solstice Card from Kittredge Bank. Member has 41,250 points. Redemption values: statement credit 0.8 cents a point; gift cards 1 cent a point; travel booked through the portal 1.2 cents a point. Minimum redemption 2,500 points. Points do not expire while the account is open, and are forfeited on closure.
    - user: |-
        What are my points worth? Thinking of closing this card.
  reasoning: |-
    41,250 x 0.008 = 330. At one cent, 412.50. At 1.2 cents, 495. Since they're thinking of closing, the forfeiture rule matters most.
  answer: |-
    Your 41,250 points are worth:

    - **$495** toward travel through the portal
    - **$412.50** in gift cards
    - **$330** as a statement credit

    Redeem them before you close the card, because any points left at closure are lost.
- kind: bank
  messages:
    - system: |-
        You are an operations agent at Thistledown Bank. Post shift handovers to the team channel with post_message.
    - user: |-
        Hand over to the late shift in #payments-ops. Repair queue started at 74, we cleared 61, no new ones came in. Of what's left, 9 are waiting on beneficiary details and 4 are with sanctions. The 14:00 bulk file went out 25 minutes late because of a certificate problem, now fixed. Next file is 18:00.
  answer:
    call: post_message
    arguments:
      channel: "#payments-ops"
      text: |-
        Handover: we cleared 61 of 74 repair items, so 13 carry over (9 waiting on beneficiary details, 4 with sanctions). The 14:00 bulk file went at 14:25 because of a certificate issue, which has been fixed. Next file is due at 18:00.
- kind: bank
  messages:
    - system: |-
        Digital assistant for Calloway National Bank. The customer is signed in.
    - user: |-
        Has my paycheck landed? It's from Orrin Logistics.
    - call: |-
        list_deposits {"account": "chk_7702", "days": 3, "include_pending": true}
    - tool: |-
        {"error": "upstream_timeout", "service": "core-ledger"}
    - call: |-
        list_deposits {"account": "chk_7702", "days": 3, "include_pending": true}
    - tool: |-
        {"error": "service_unavailable", "retry_after_seconds": 900}
  reasoning: |-
    Two attempts, both errors. I have no deposit data at all. 900 seconds is 15 minutes. Suggest trying then, and make clear that the error says nothing about the pay itself.
  answer: |-
    I can't tell right now, sorry. I tried twice, but the system that holds your transactions isn't responding. That doesn't tell us anything about whether Orrin Logistics has paid you. Please ask me again in about 15 minutes.
- kind: bank
  messages:
    - system: |-
        Business banking chat, Alder & Finch. Client: Moss Lane Bakery Ltd.
        Users: Farah Siddiqui (administrator, approver); Tom Greaves (creates payments, cannot approve); Wen Li (approver). Payments over £5,000 require two different approvers. Payment P-3381, £6,420 to Hartfield Mills, was created by Tom on Monday at 09:14 and approved by Farah at 11:02. Status: awaiting approval. Unapproved payments expire on Friday at 17:00.
    - user: |-
        Has the flour payment gone?
    - assistant: |-
        Not yet. The £6,420 to Hartfield Mills is still awaiting approval.
    - user: |-
        But I approved it! This is Farah.
  answer: |-
    You did, at 11:02. Because it's over £5,000 it needs a second approver as well, and that has to be Wen, as Tom can't approve payments. Ask Wen to sign it off before 5pm on Friday, or it will expire.
