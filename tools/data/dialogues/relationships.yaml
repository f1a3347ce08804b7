# Fictional support dialogues about relationships. Model-written and model-labelled.
- id: relationships-01
  problem: breakup
  situation: "My boyfriend of two years broke up with me by text, six weeks after he left for college."
  writer: terse
  arc: relapses
  turns:
    - seeker: "hey"
      supporter: "Hey, glad you came by. What's going on?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "got dumped. 2 yrs and he texted it"
      supporter: "Oh, I'm sorry. That's a lot of hurt to be handed in a text, without even hearing his voice."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "6 weeks at college is all it took"
      supporter: "So things changed very quickly once he moved away."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 3
    - seeker: "ya. sent him like 14 msgs. so pathetic"
      supporter: "He's who you've gone to with everything for two years, so of course you went to him with this. I don't think you're pathetic."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "🥲 how do i stop tho"
      supporter: "Try picking one friend who gets the texts instead. Whenever you start typing to him, send it to them, even if it's only 'ugh'."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "lol kayla would love that. feel bit better"
      supporter: "Kayla seems like a good one to have. And you came up with her in about two seconds, on a really bad day."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "he just posted. hes at a party. smiling"
      supporter: "People mostly post their best moments, so social media isn't a reliable guide to how someone feels."
      strategy: Information
      extes: Provide Different Perspectives
      rating: 3
    - seeker: "hes wearing the hoodie i got him 😭"
      supporter: "Ouch. You'd only just caught your breath, and now it feels like he gets to be fine while you're in pieces."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "texted him again. hate this so much"
      supporter: "One more text hasn't ruined anything. Maybe call Kayla now, so you aren't alone watching for his reply."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4

- id: relationships-02
  problem: breakup
  situation: "My wife moved out in March after 31 years. I have not told anybody at work and I don't know what to do with myself in the evenings."
  writer: plain
  arc: improves
  turns:
    - seeker: "My wife left in March. We were married 31 years. My daughter said I should talk to somebody so here I am."
      supporter: "I'm sorry, that's a very long time to share with someone. How have you been getting along since March?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Work is ok. I do heating and air so I stay busy. After work I sit in the driveway a while. Sometimes an hour."
      supporter: "You can get through the day, and then you can't quite face going inside."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "She always had the radio going. There wasn't anybody else. She said she had been unhappy ten years. I thought we were fine."
      supporter: "So you're missing her, and you're shaken about ten years you'd thought were good ones. That's two blows at once."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "I look at the pictures from the lake and wonder if she was faking."
      supporter: "Only she knows what she felt. But a person can be unhappy in a marriage and still mean it when she laughs at the lake. You may not have to give up every one of those days."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "I hadn't looked at it that way. Is it normal to still be like this after five months?"
      supporter: "Yes, it's common for this to take a year or more after a long marriage, with better and worse stretches. If you're not sleeping or eating, or nothing ever lifts it, that's worth telling your doctor."
      strategy: Information
      extes: Normalize Experiences
      rating: 4
    - seeker: "I sleep all right. I haven't told the guys at work. They still ask how she's doing and I say fine."
      supporter: "Is there one of them you wouldn't mind knowing?"
      strategy: Question
      extes: Collaborative Planning
      rating: 4
    - seeker: "Ray maybe. He got divorced a while back. We have a long drive to a job Thursday."
      supporter: "The drive could be a good time, with both of you looking at the road. 'She moved out in March' is enough to start with."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "I can say that much. Well I guess I'll go in the house now. Thank you."
      supporter: "You're welcome. I hope Thursday goes easy, and I'm glad your daughter gave you a nudge."
      strategy: Others
      extes: Others
      rating: 4

- id: relationships-03
  problem: breakup
  situation: "I ended a six-year relationship with a kind man because I no longer loved him, and I feel I have no right to be sad."
  writer: rambling
  arc: improves
  turns:
    - seeker: "I don't know am I even allowed on here because I'm the one who did it, I broke up with Cian three weeks ago after six years and he did nothing wrong, he's the nicest man in Galway, ask anyone, ask my own mother who is barely speaking to me, and I'm after crying in the car park at Dunnes because I bought his yoghurts by mistake."
      supporter: "Of course you're allowed. You lost six years of ordinary life with him too, right down to the yoghurts, and choosing it doesn't stop that hurting."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "Well nobody else sees it that way, they're all dropping dinners round to him, which they should, I'm not giving out. It's just they all want a reason and I haven't a good one. We were meant to go sale agreed on a house and I got sick in the toilets at work the morning the auctioneer rang and I thought, that's not excitement, is it."
      supporter: "What had it been like for you with him, before the house came up?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Grand. That's the awful thing, it was grand. Like living with a cousin you get on with. I used to be delighted when he had training because I'd have the place to myself, and I tried, I booked weekends away, I did about two years of trying without ever telling him that's what I was at, and now I think I robbed those two years off him."
      supporter: "You were holding on for two years hoping the feeling would come back, and now you feel guilty for the holding on as well as the leaving."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes, I can't win with myself at all. And then at night I think if I'm this upset maybe I made a mistake, maybe this is what love is at thirty three and I've been watching too much telly, and I have the phone in my hand to ring him and ask did he remember to tax the car, which is obviously not about the car."
      supporter: "Many people have second thoughts after ending a relationship, particularly at night."
      strategy: Information
      extes: Normalize Experiences
      rating: 3
    - seeker: "I suppose they do but that doesn't tell me much. Should I ring him or not? He did ask me to leave him be for a while, he was very decent about it, he even carried my boxes out. But I can't stand thinking of him in that flat and I keep feeling if I just heard him say he was alright I could get a night's sleep."
      supporter: "I'd hold off, since he asked, and a call could get his hopes up. When the urge comes, try asking yourself whether you want the life back or you want him to be alright. You could write the answer down and read it in the morning."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "I want him to be alright. God, that came out quick. I want him to meet some lovely teacher who's mad about him, and I don't suppose you think that about a man you should be marrying. It's still desperately sad though. My friend Orla did say I could come down to her any weekend and I kept putting her off because I didn't think I deserved minding."
      supporter: "You were honest with him when signing for the house would have pleased everyone. You can be sorry he's hurt and still deserve minding, and Orla clearly thinks so."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "She does, the eejit. I'll text her about Saturday. I'm still going to feel like a criminal at my mother's on Sunday week but I'm a bit less sick in myself than I was, so thanks for that. I'd better drive home before the frozen stuff goes, I've been sitting here forty minutes and the trolley lad is looking at me."
      supporter: "You're very welcome. Safe home, and I hope Saturday with Orla is a rest."
      strategy: Others
      extes: Others
      rating: 4

- id: relationships-04
  problem: breakup
  situation: "My partner of seven years told me he doesn't want children after all, and we split up. I am 39."
  writer: plain
  arc: worsens
  turns:
    - seeker: "My partner and I split up on Sunday. For seven years he said we'd have kids when the time was right. Now he says he never really wanted them. I'm 39."
      supporter: "I'm so sorry. You waited because you trusted him, and now you're grieving him and the family you were waiting for."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Yes. I keep counting back. If he'd told me at 34 I would have had time."
      supporter: "It's never too late! Lots of women have babies in their forties, and the right man could be just around the corner."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 1
    - seeker: "You don't know that. I work in a GP surgery, I see how it goes for people."
      supporter: "In that case you could look into egg freezing, a donor or adoption. It would be sensible to start soon."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "It's been four days. I can't even cover the rent on my own. Now I feel like I'm wasting time by crying."
      supporter: "Did you notice any signs over the years that he wasn't serious about it?"
      strategy: Question
      extes: Clarification
      rating: 1
    - seeker: "So it's my fault for not seeing it. Thanks. That's what I lie awake thinking already."
      supporter: "I'm sorry, that question was unfair. He told you he wanted children and you believed the person you loved, which was a reasonable thing to do."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "There were signs though. He never wanted to hold my sister's baby. I'm so stupid. I feel sick now."
      supporter: "You're going back over it all and seeing things differently."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 3
    - seeker: "I'm going to go. I feel worse than when I started."
      supporter: "I understand, and I'm sorry I added to it. I hope you can be with your sister or someone else who loves you tonight."
      strategy: Others
      extes: Others
      rating: 3

- id: relationships-05
  problem: breakup
  situation: "My girlfriend and I broke up but neither of us can afford to leave the apartment until the lease ends."
  writer: terse
  arc: stalls
  turns:
    - seeker: "broke up but still live w her"
      supporter: "That doesn't leave you anywhere to get away from it. How long are you both stuck there?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "5 months. im on the couch"
      supporter: "Five more months of seeing her every day, without even a door you can shut."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "yep. dont feel anything tbh. is that weird"
      supporter: "No, going numb is a common reaction to a breakup. For some people the feelings only show up once they have some privacy."
      strategy: Information
      extes: Normalize Experiences
      rating: 3
    - seeker: "cool so thats coming"
      supporter: "Maybe, maybe not. Could you stay with a friend or family a night or two a week, to get a break?"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "no. moved here for her"
      supporter: "So the one person you have in this town is the one you can't lean on now. That's a lonely spot."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "it is what it is. shes home gtg"
      supporter: "Okay. I hope the evening's a quiet one, and you're welcome back any time."
      strategy: Others
      extes: Others
      rating: 3

- id: relationships-06
  problem: breakup
  situation: "My boyfriend left because I would not tell my family about us. Nobody knew we were together, so nobody knows I am heartbroken."
  writer: plain
  arc: improves
  turns:
    - seeker: "Not sure if this is the right place. It's kind of private."
      supporter: "You can share as much or as little as you like. Take your time."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "I was with someone for three years. A man. My family thinks he was my gym friend. He ended it last week."
      supporter: "I'm sorry you've lost him. Does anyone in your life know what he was to you?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Only his friends. I went to my nephew's baptism the next day and smiled in all the photos."
      supporter: "You were heartbroken in a room full of people who love you, and you couldn't let one of them see. How lonely."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "It was. He left because he was tired of being a secret. I can't even be mad at him."
      supporter: "Maybe this is the push you need to come out. Families are often more accepting than we expect."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "I live with my parents and I work in my father's shop. You haven't heard how he talks. Please don't start with that."
      supporter: "You're right, and I'm sorry. You know your father and what's at stake, and whether you ever tell him is up to you."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "Ok. It's just that with nobody knowing, it's like it didn't happen. I don't think people get that."
      supporter: "My first girlfriend and I were a secret from both our families, and when it ended I told everyone I had the flu. What I wanted most was to say her name to somebody."
      strategy: Self-disclosure
      extes: Normalize Experiences
      rating: 5
    - seeker: "His name is Mateo."
      supporter: "What was Mateo like?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "Loud. Late to everything. He cooked for me on Wednesdays and sang the whole time. I was relaxed there. I'm crying now but it's kind of a relief."
      supporter: "You loved him, and for three years you had somewhere you could be completely at ease. That happened, and it deserves the tears."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "Is there anywhere I could talk like this without it getting back to my family?"
      supporter: "Many LGBTQ centers run online groups where you can use only a first name and leave your camera off, and counselors work confidentially too. Ask about their privacy rules first, and use a phone and email that your family doesn't share."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "I could do online. Wednesdays are going to be bad. They still think I'm at the gym then."
      supporter: "You might keep that evening for yourself, then. Get a proper dinner somewhere, look up a group, and have a couple of hours where you don't need to look fine."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 4
    - seeker: "Yeah. I still miss him a lot but I'm glad I told someone. Thanks."
      supporter: "Thank you for telling me about him. Go easy on yourself this week."
      strategy: Others
      extes: Others
      rating: 5

- id: relationships-07
  problem: breakup
  situation: "My fiance called off our wedding seven weeks before the date, after the cards had gone out. I cannot face my parents or relatives."
  writer: rambling
  arc: relapses
  turns:
    - seeker: "My wedding was to be on 12th December and last Tuesday he called and said he is not ready, after two years of knowing each other and after I only convinced both the families. Cards have gone to 400 people. Hall advance is paid, the sarees are lying in my cupboard with the blouses stitched, and I am logging in to office daily and saying good morning team as if nothing has happened."
      supporter: "I'm so sorry. All that was ready and one phone call stopped it. What's weighing on you most today?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "My father actually. He is sitting with the guest list and ringing each person one by one, and I can hear through the wall, he says the same sentence every time, due to unavoidable circumstances. He is a retired bank employee, he broke one fixed deposit for this. He has not said a single word of blame to me and somehow that is making it worse, I wish he would shout."
      supporter: "You hear every one of those calls and feel you brought it on him. And with him being so gentle, the guilt has nowhere to go."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "Because I did bring it, no? They had other proposals and I said no, I have chosen, trust me. I fought for eight months. If it was arranged by them at least we could all be angry together, but this was my one big decision in 29 years and see the result. I have been taking my plate to my room so that I don't have to sit opposite him."
      supporter: "You chose in good faith, and the decision to back out was your fiance's. I wonder if your father is making all those calls himself so that you won't have to make any."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "I did not think of that. He did take the list out of my hand, in fact, he said you go and rest. And yesterday he brought guavas, which only I eat in this house, and kept them outside my door. Oh, poor Appa. I am feeling a little lighter. What should I say to him? We are not a family that discusses feelings and all."
      supporter: "You might not need to say much. Take your plate to the table tonight, or cut one of the guavas and bring him half."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "Yes that I can do, with salt and chilli powder, he pretends he doesn't like it and then finishes mine. I will make his coffee also. It is the first time since Tuesday I am wanting to come out of this room, I even opened the curtain just now. Maybe we will all survive this and after some years it will be just one thing that happened."
      supporter: "It may well be, in time. You and your father already know how to look after each other, and that's a good thing to be starting from."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 4
    - seeker: "Sorry for the gap. I went out and my aunt was there on speaker phone, and she was telling my mother that the boy must have found out something, boys don't leave for no reason, and now who will ask for her at thirty. My mother did not even defend, she was only crying. I came straight back inside. The guava is still in my hand."
      supporter: "Try not to worry about what other people think. Relatives will always talk, and their opinions don't define you."
      strategy: Providing Suggestions
      extes: Reframe Negative Thoughts
      rating: 2
    - seeker: "That is very easy to say but I have to live among these people, every function, every funeral, for the rest of my life. And the worst is I am also thinking the same as her. What did he find out? What did he see in two years that made him prefer all this disgrace to marrying me? He would not tell me, he just kept on saying sorry, sorry."
      supporter: "Yes, I made it sound easy and it isn't. She said out loud the very thing you've been dreading, and he's left you with no answer to put against it, so it all turns inward as shame."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 3
    - seeker: "I feel just as I did on Tuesday, as if this whole one hour did not happen. I was foolish to get so cheerful over a fruit. I am not going out for dinner, I will say I have a client call, they will know it is a lie but they will not ask. I don't have the strength for anyone's face today."
      supporter: "It's all right to have had enough for today, and you weren't foolish. Your father did leave those guavas at your door, whatever your aunt says, and you can take him his half another day."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4

- id: relationships-08
  problem: conflict with a partner
  situation: "I screamed at my husband this morning over a lunchbox. We both work full time but I am the one who has to remember everything."
  writer: rambling
  arc: improves
  turns:
    - seeker: "So this morning I screamed at my husband over a lunchbox, like actually screamed, in front of both kids, because he asked me where it was and it was in the same drawer it's been in for three years, and he looked at me like I was insane and said all you had to do was tell me, and we haven't texted all day and I'm eating crackers in the break room."
      supporter: "What a rotten start to the day. What went through you when he said all you had to do was tell him?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "That the telling IS the job. I know the shoe sizes, I know when picture day is, I know his own mother's birthday, I clean teeth for nine hours and the whole time there's this list running in my head, and he'll do anything I ask, he really will, everyone says I'm so lucky, but if I don't ask then it just doesn't exist for him."
      supporter: "He'll do the tasks, but noticing them, remembering them and handing them out all falls to you, on top of a full day's work."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "Yes, thank you, and I had the flu in February and he came into the bedroom eleven times with questions, I counted, I had a fever of 102 and I was explaining where we keep the ketchup. I remember lying there thinking nobody is ever going to just take care of it, or of me, and I think I've been mad ever since honestly."
      supporter: "Have you tried a shared calendar or a chore chart? A lot of couples find them useful."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "Guess who made the shared calendar. Guess who updates it and then has to remind him to look at it. We've had a whiteboard, we've had two apps, we had a thing with magnets. Sorry, I don't mean to snap at you too, it's just every fix anybody gives me turns out to be one more thing that I'm in charge of."
      supporter: "Fair enough, I handed you another job and skipped the part that hurt. You were sick and wanted looking after, and you've felt on your own in this ever since."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Okay now I'm tearing up and I have a patient at two. I never told him that part. I only ever tell him the ketchup part so he thinks it's about ketchup. And I feel horrible about the kids, my youngest got really quiet in the car, my mom was a yeller and I swore I wouldn't be. Did I mess them up? Like really?"
      supporter: "One bad morning is very unlikely to do lasting harm, and kids tend to cope much better when they see things get mended. It helps them to hear that you're sorry for yelling and that it wasn't their fault."
      strategy: Information
      extes: Share Information
      rating: 5
    - seeker: "I can do that at pickup, my mom never once said sorry so that's something I guess. But what do I do about him? Because I know how tonight goes, he'll be extra nice and do the dishes really loudly and I'll feel guilty and drop it, and then in three weeks it'll be a permission slip or a sock and we'll do the whole thing again."
      supporter: "Once the kids are down, I'd apologize for the yelling and then tell him about February the way you told me. If he asks what he can do, give him one whole thing to own, from noticing it to finishing it."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "Lunches. He can have lunches, the shopping for them and everything. He's going to send them in with a bagel and a pickle and I'm going to have to sit on my hands, which, okay, I do redo things after he does them, he's not totally wrong when he says that. I did refold all the towels on Sunday while he was standing right there."
      supporter: "It takes some honesty to see your own part while you're still this tired. Letting the pickle go would be a real contribution."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "Ha, we'll see if I survive it. I just texted him can we talk tonight, not a fight, and he sent back a thumbs up and then a heart like a minute later, so he's scared. I don't think one talk fixes nine years but my jaw has unclenched a little. I have to go fix my mascara, thank you for this."
      supporter: "You're welcome. Good luck at pickup and tonight, and I hope there's more than crackers in your afternoon."
      strategy: Others
      extes: Others
      rating: 4

- id: relationships-09
  problem: conflict with a partner
  situation: "My wife wants me to quit long-haul driving and we fight about it on every call. I can't pay our bills on local wages."
  writer: terse
  arc: stalls
  turns:
    - seeker: "wife hung up on me again"
      supporter: "That's a lousy way for a call to end. What was it about?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "same as always. im never home. i drive"
      supporter: "It sounds like you're feeling disconnected and there are some unmet needs in the relationship."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 2
    - seeker: "spare me the therapy crap"
      supporter: "Fair. What does she want you to do?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "go local. 20k less. we'd lose the house"
      supporter: "So you stay gone to keep the house, and you catch hell for being gone."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "bingo. like i enjoy sleeping in a truck"
      supporter: "She may be worn out from running things alone. Asking you to come home could be her way of saying she misses you."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 3
    - seeker: "sure take her side. what do i do"
      supporter: "Next time you're home, I'd go through the numbers together and see what it would take to go local, even a year or two out. Until then, tell her you hate being gone too, if you haven't."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 3
    - seeker: "did the numbers. they dont work"
      supporter: "Then you're both up against something neither of you can fix right now. Anybody would be fed up."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "yeah well. up at 4. later"
      supporter: "Get what sleep you can, and drive safe."
      strategy: Others
      extes: Others
      rating: 3

- id: relationships-10
  problem: conflict with a partner
  situation: "I found a credit card statement my husband had hidden, and when I asked him about it he turned it on me and walked out."
  writer: plain
  arc: worsens
  turns:
    - seeker: "I've just had a huge row with my husband. I found a statement for a credit card I didn't know about. It's £8,400."
      supporter: "That's a horrible thing to come across. What did he say when you asked him?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "That I shouldn't have been in his glovebox. I was looking for the de-icer. Then he went off to his brother's."
      supporter: "You asked about a hidden debt, got blamed for finding it, and now he's left you with no explanation."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "I've been doing extra shifts at the care home all year because he said we were short. I missed our son's sports day."
      supporter: "You gave up time you can't get back because you thought you were both pulling the same way. You've every reason to be angry."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 5
    - seeker: "I'm reading it properly now. It's all betting sites. Some of them are at 3 in the morning."
      supporter: "Gambling problems are often kept hidden from partners, because people feel ashamed and hope to win it back."
      strategy: Information
      extes: Share Information
      rating: 3
    - seeker: "I don't much care how he feels right now. Hang on. I want to check the savings."
      supporter: "Of course. Take as long as you need."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "It's gone. There was eleven thousand from my mum when she died. There's £62."
      supporter: "Oh no. Your mum's money. I'm so sorry, that's a terrible shock, and from the person you trusted with it."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "My hands have gone funny. I can't get my breath properly."
      supporter: "Sit down if you can, put your feet flat, and let each breath out slowly, longer than you breathe in. A shock can do this, but if it doesn't ease or you get chest pain, call emergency services."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "It's easing off. What do I do? I don't even know if that's all of it."
      supporter: "For tonight, save pictures of the statement and the account. Then ring your bank, tell them what you've found and ask how to protect your wages. A free debt advice charity can help you work out the rest."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "He stood next to me at her funeral. An hour ago I thought we'd had a row and now I don't know if I've got a marriage."
      supporter: "Nothing about the marriage has to be settled tonight. Is there someone who would come and sit with you?"
      strategy: Question
      extes: Collaborative Planning
      rating: 4
    - seeker: "My sister would but then I'd have to tell her about Mum's money. I can't. I feel so ashamed. I wish I'd never opened that glovebox."
      supporter: "You kept that money in your savings and trusted your husband, and there's no shame in either. You could ask your sister to come without telling her all of it yet."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4

- id: relationships-11
  problem: conflict with a partner
  situation: "My boyfriend and I keep fighting because he checks my phone and gets upset when I go out. I want to know how to stop setting him off."
  writer: plain
  arc: improves
  turns:
    - seeker: "Hi, are you free to talk?"
      supporter: "Hi, yes. What's on your mind?"
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "My boyfriend and I fight a lot and I want to get better at not causing it."
      supporter: "Could you tell me how the last one started?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "I got food with coworkers after my shift and didn't see my phone for 40 minutes. He called 17 times. When I got home he went through my messages until 2am."
      supporter: "So one meal out led to seventeen calls and half the night having your phone searched."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "It sounds bad like that. His ex cheated so he has trust issues. He's really sweet most of the time."
      supporter: "Being cheated on can leave people insecure for a long while afterward."
      strategy: Information
      extes: Provide Different Perspectives
      rating: 3
    - seeker: "Right, so I try to be understanding. I share my location. I quit volleyball. I don't see my cousin much because he thinks she's a bad influence."
      supporter: "That's a lot to have given up. Do you ever feel afraid of him?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "He's never hit me or anything. I just get a stomach ache when I hear his car. I go over my day in case I did something."
      supporter: "You're on edge in your own home, bracing before he's even through the door. That's an exhausting way to live."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "I am really tired. Is this normal? He's my first serious relationship so I don't know."
      supporter: "Jealous feelings are common, but searching your phone and cutting you off from people are controlling behaviors, whatever his past. They can be part of abuse even with no hitting, and they can get worse over time, so I'm concerned for you."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "That's hard to read. I love him. I'm not going to break up with him if that's what you're about to say."
      supporter: "That choice is yours, and I don't think less of you for loving him. You also did nothing wrong by eating dinner with your coworkers."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 5
    - seeker: "I apologized for it like ten times. I really thought I was just a bad girlfriend."
      supporter: "You've given him your location, your sport and your time with your cousin, and the fights kept coming. I don't believe the trouble is any lack of effort from you."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "That's true. It never got better after any of those. So what should I do?"
      supporter: "I'd talk it through with a domestic abuse advocate, who can help you think about staying safe whether or not you stay with him. Use a device he can't check, and the same goes for this chat. If you ever feel in danger, call emergency services."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "I'm on the computer at work. I'm not ready to call a place like that. I could maybe call my cousin from here. She's probably mad at me though."
      supporter: "Your cousin is a good place to start, and she may mostly be missing you. You could open with 'I'm sorry I disappeared, things have been hard at home.'"
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "Ok. I'll try on my lunch tomorrow. I'm kind of shaky but I feel less crazy. Thank you."
      supporter: "I'm really glad you asked. Take care of yourself, and I hope it's good to hear her voice."
      strategy: Others
      extes: Others
      rating: 5

- id: relationships-12
  problem: conflict with a partner
  situation: "Now that we are retired my husband wants to sell up and move to the coast, and I want to stay near our grandchildren. We have been arguing for a year."
  writer: rambling
  arc: stalls
  turns:
    - seeker: "Good afternoon, I hope I'm not taking the place of someone with a real problem. My husband and I have been married forty-four years and since he retired he has wanted to sell the house and move to Nova Scotia, where he was born, and I do not, and we have now been having the same conversation for a year, generally at breakfast. He has taken to leaving real estate listings under the marmalade."
      supporter: "Good afternoon, and a year at odds with your husband is a real problem. What would you be leaving if you went?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Well, the grandchildren, I have them Tuesdays and Fridays and the little one is only two, she wouldn't remember me. And my choir, and my doctor, whom it took six years to get. The difficulty is that I did promise. In 1983 when we came to Ontario for my job I said we would go back when we retired, and I meant it, but one says these things, and it seems he has been counting the days."
      supporter: "You meant the promise, and then a whole life grew up here that you couldn't have pictured. Now you feel guilty if you stay and heartsick if you go."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "That is it exactly, and he isn't being unreasonable, which is so tiresome of him. His brother died out there last spring and he didn't get back in time. He said on Sunday that he has perhaps ten good years and he'd like to smell the sea in them, and I said something about the price of heating oil, which I'm not proud of, and he went down to the basement."
      supporter: "Perhaps you could split the year, with summers by the sea and the rest near the grandchildren."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "Yes, everybody suggests that, our son made a spreadsheet. We can't run two places on our pensions, and we did rent a cottage last July, and it only made him worse, he was so happy, he was like a boy, and then he didn't speak from Moncton to Montreal on the way home. He says he doesn't want to be a visitor there. I don't think I'm after suggestions really, I've had so many."
      supporter: "No more from me, then. You've seen how happy it makes him, and you love him, so saying no hurts you as well."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "It does. And if I said yes I know myself, I would be brave about it in a way he'd find unbearable. So one of us is going to spend the last part of our life in the wrong place and the other will have to watch. I keep hoping something will come along and decide it for us, and then I think what sort of thing that would be at our age, and feel wicked."
      supporter: "There's nothing wicked in wanting to be spared a choice like this. Either answer costs someone you love, and it's no wonder a year of breakfasts hasn't settled it."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "No, well. I can't say I'm any further forward, but I didn't expect to be, and you have been very patient. I can hear him coming up the stairs so I had better see about supper, we're having haddock, which I now realize will set him off. I expect there will be another listing in the morning. Thank you for your time."
      supporter: "You're most welcome. I hope supper is peaceful, haddock and all."
      strategy: Others
      extes: Others
      rating: 4

- id: relationships-13
  problem: conflict with a partner
  situation: "I said something cruel to my girlfriend during an argument last night and now she has gone to her sister's."
  writer: terse
  arc: improves
  turns:
    - seeker: "i messed up bad w my gf"
      supporter: "Okay, I'm listening. What happened?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "said no wonder her dad left"
      supporter: "That will have cut deep, and I can tell you feel awful about it."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "her face man. shes at her sisters"
      supporter: "What was going on for you right before you said it?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "she brought up me not working"
      supporter: "So she touched the thing you feel worst about, and you went for hers."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 5
    - seeker: "yea. im trash"
      supporter: "It was a cruel thing to say, and you've told me so without one excuse. Someone who can do that can do better next time."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "will she come back"
      supporter: "Couples do recover from bad fights, though it depends on many things."
      strategy: Information
      extes: Offer Hope
      rating: 3
    - seeker: "ok.. what do i even say to her"
      supporter: "Send one message that owns what you said, tells her it wasn't true, and says she can take the time she needs. Leave out what she said about work, and then let her be."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "was gonna show up w flowers"
      supporter: "I'd wait to be asked, since she went there for some room. Meanwhile, work out what you'll do next time you feel that cornered, like saying you need twenty minutes and taking a walk."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "true. i feel it coming. ears get hot"
      supporter: "That's a useful thing to know about yourself. It gives you a few seconds to choose, and catching it tends to get easier with practice."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 4
    - seeker: "aight writing it now. thx fr"
      supporter: "You're welcome. Take your time with it."
      strategy: Others
      extes: Others
      rating: 4

- id: relationships-14
  problem: conflict with a partner
  situation: "My husband is angry that I send money to my parents in the Philippines every month. I feel I am failing both families."
  writer: plain
  arc: relapses
  turns:
    - seeker: "My husband and I are fighting about the money I send to my parents in the Philippines. He said I have to decide which family I am in."
      supporter: "That's a painful thing to be told when you love both. What brought it to a head?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "I send 500 every month. Last month my father needed tests so I sent 900 and I did not tell him. He saw it in the bank app."
      supporter: "Honesty about money is essential in a marriage. Hiding things will only damage his trust in you."
      strategy: Information
      extes: Share Information
      rating: 2
    - seeker: "I know that already. I did not tell because he makes a face every time. My parents sold their land so I could study nursing."
      supporter: "I'm sorry, you didn't need a lecture. They gave up their land for you, and it hurts to see him wince when you look after them in return."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Yes. In his family the parents give to the children and that's the end. He is a good man. He wants us to buy a house and we are always behind."
      supporter: "You may both be trying to keep a family safe, each the way you were raised to. The 900 might have scared him mostly because he couldn't see it coming."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 4
    - seeker: "He did say he never knows what the number will be. What can I offer him? I cannot stop sending."
      supporter: "You could offer a fixed amount for your parents, a fixed amount for the house, and a small emergency fund you only use after talking. I'd start by saying sorry for not telling him, which you can do without being sorry for helping your father."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "That is fair. He likes a plan. I feel hopeful now, I think he might agree to this."
      supporter: "You really listened to what was worrying him, even in the middle of a fight. That gives the talk a decent chance."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 4
    - seeker: "My brother just messaged. The results came and Papa needs an operation. They are asking how much I can send by Friday."
      supporter: "Oh, I'm sorry. What frightening news to get from so far away, and with the money question landing in the same breath."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "So the plan is useless. I cannot say sorry and then ask for four thousand. I was so happy five minutes ago."
      supporter: "You could still bring him the plan and treat the operation as a separate conversation."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "For him it will be the same conversation. Everybody looks at me and sees money. I did not even ask yet if Papa is scared."
      supporter: "You're a daughter who has just heard her father needs surgery, and you've had no room to simply be that. It's all right to call Papa first, and to tell your husband you're scared before you tell him any number."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4

- id: relationships-15
  problem: friendship trouble
  situation: "I found out my flatmates have a group chat without me and have signed for next year's house without telling me."
  writer: terse
  arc: worsens
  turns:
    - seeker: "my friends have a gc without me"
      supporter: "Oof, that stings. How did you find out?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "popped up on her laptop. all 4 flatmates"
      supporter: "It's probably nothing personal. People have lots of different chats, so try not to overthink it."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "they signed next yrs house. 4 beds"
      supporter: "So they've made housing plans that don't include you."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 3
    - seeker: "yes thats what i said"
      supporter: "Then they were never your real friends. University is full of societies where you can find better ones!"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 1
    - seeker: "so the whole year was fake. great 🙃"
      supporter: "I had no grounds to say that, and I'm sorry. You care about them and they kept this from you, which really hurts."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "theyre laughing in the kitchen. havent eaten"
      supporter: "It's important to eat regularly when you're stressed, so do try to have a proper meal."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 2
    - seeker: "theyre IN the kitchen. nvm. no one listens"
      supporter: "You told me and I missed it, sorry. You're hungry and stuck in your room, feeling shut out in your own flat, and that's miserable."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 3

- id: relationships-16
  problem: friendship trouble
  situation: "I lent my closest friend a large sum eight months ago. He has not repaid it and now he avoids me."
  writer: plain
  arc: improves
  turns:
    - seeker: "Good evening. I lent my friend 600,000 naira in January for his business. He said two months. Now he does not pick my calls."
      supporter: "Good evening. That's a lot of money and a long silence. How close were the two of you before this?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Since secondary school. He was my best man. Last Sunday he saw me after church and passed the other gate."
      supporter: "It hurts to watch your own best man take another gate to avoid you, maybe more than the money does."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "It pained me well. But the money too is paining me. My rent is due in November and my wife warned me that time."
      supporter: "Lending to friends often puts a strain on things, especially when nothing was written down."
      strategy: Information
      extes: Share Information
      rating: 2
    - seeker: "So I should have given my best man a form to sign? I already feel like a fool."
      supporter: "No, and that remark was no help to you. You backed a friend you'd had years of reasons to trust, and I don't see a fool in that."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "Ok. I just don't understand him. He is not a wicked person."
      supporter: "Do you know how the business has gone?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Somebody told me the shop has been locked since June. He did not tell me himself. He is very proud."
      supporter: "Then he may be dodging you out of shame, because he can't bring the full amount. He still owes you the money and an explanation, but it might not mean he's stopped caring about you."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 5
    - seeker: "That is like him. When he failed JAMB he hid from all of us for one month. So how do I go about it? I want my money and I want my friend."
      supporter: "You could send a voice note saying both: that you miss him, and that you need part of it before your rent. Ask what he can manage each month. I'd also plan the rent with your wife as though his part may come late."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "Even 50k monthly I will accept. My last three messages were only about the money. I did not ask how he is."
      supporter: "You had good reason to be pressing. It says a lot about you that after eight months you still want to ask."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "I will send it this night. If he does not answer, at least I have tried. My mind has come down small. Thank you."
      supporter: "You're welcome. I hope he answers, for both your sakes. Good night."
      strategy: Others
      extes: Others
      rating: 4

- id: relationships-17
  problem: friendship trouble
  situation: "I let slip that my best friend is pregnant before she had told anyone, and she found out. I am terrified I have lost her."
  writer: rambling
  arc: improves
  turns:
    - seeker: "ok so I've done something really bad and I can't calm down, my best friend told me she's pregnant, only nine weeks, and she made me swear, and on Saturday someone was going on about why she wasn't drinking and I didn't even SAY it I just did a face and then I said don't say anything, and now it's got back to her and she texted I can't believe you and nothing else and that was five hours ago and my heart is going so fast"
      supporter: "Five hours is a long time to be that wound up. Before we get into it, try setting the phone down for a moment, dropping your shoulders and taking a few slow breaths out."
      strategy: Providing Suggestions
      extes: Stress Management
      rating: 4
    - seeker: "ok I did it, sort of, I did three, it's a bit better. the thing is it's worse than it sounds because she lost one last year at eleven weeks and she'd told everybody and then had to untell everybody, and that's the whole reason it was a secret, I was the only one apart from her husband, not even her mum, she picked me and I lasted eight days"
      supporter: "You know exactly why it mattered to her, and that's what is making you feel so sick. She trusted you with the thing she's most frightened about."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "yes and I was just so happy for her, that's what the face was, but who cares, and now I'm thinking that's it, fifteen years gone, I won't meet the baby, everyone will know I'm someone you can't tell things to, and I've sent her six messages and a voice note of me crying and I'm wondering if I should ring her husband or drive over"
      supporter: "What did you say in the six messages?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "um hang on let me look. that I didn't technically say it, that I'd had three wines, that I feel sick, that I'm the worst person alive, please don't hate me, and then just please. oh god they're all about me aren't they. she's sat there scared about the baby and now she's got to look after me as well, I've made it worse, what do I do, just tell me what to do"
      supporter: "Stay home, and send one last short one: 'I told them, it was your news, and I'm sorry. You don't need to reply.' Then ask whoever you told not to pass it on any further or bring it up with her."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "ok. ok I've sent it, I nearly added a bit on the end but I didn't. and I've messaged the two girls from Saturday and one's already said of course and that she's sorry, she was the one who sent a congratulations text so that's how it got back. it does feel better having done something that's actually for her. but what if she never answers, like ever"
      supporter: "She may need a good while, and I can't know what she'll decide. But so far you have one angry text on the day she found out, set against fifteen years. That's a long way from never."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "that's true, she didn't talk to me for two weeks once over a thing in Tenerife and that was partly her fault. and she's allowed to be angry, I would be. I just know I'm going to be staring at my phone all night watching for the little dots, I've already picked all the varnish off one hand and I haven't had any tea"
      supporter: "You could leave it charging in another room while you make something to eat, and look once before bed. If anyone's home, some company would help too, without going into her news."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 4
    - seeker: "my housemate's in, she's watching some baking thing, I'll go and sit with her and I will say NOTHING and do no faces. I still feel awful but it's like a normal size awful now, I can feel my hands again. thank you for not just telling me it was fine because it wasn't and I'd have known you were lying"
      supporter: "You're welcome. I hope you get some food and some sleep, and that you hear from her when she's ready."
      strategy: Others
      extes: Others
      rating: 5

- id: relationships-18
  problem: friendship trouble
  situation: "My best friend of twelve years stopped answering me last year and has never said why."
  writer: plain
  arc: stalls
  turns:
    - seeker: "My best friend stopped talking to me 14 months ago. There was no fight. She just stopped answering."
      supporter: "I'm sorry, that's a bewildering way to lose someone. Has something brought it close today?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "She got married on Saturday. I saw the pictures. I always thought I'd be in them."
      supporter: "You'd expected to be standing next to her, and you found out by scrolling like a stranger. That would open it all up again."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "I read our last messages again. They're about an air fryer. I can't find anything wrong in them."
      supporter: "Would it help to write to her and ask directly what happened?"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "I did, twice. And a card. I said if I did something I'd like to apologize. Nothing."
      supporter: "Then you've asked as openly and kindly as anyone could. There wasn't some better letter you failed to write."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "Why do people do this?"
      supporter: "Sometimes there's a hurt they can't bring themselves to name, sometimes their life changes, and sometimes they go quiet for so long that answering feels too awkward. I can't tell which is true of her, and I'm sorry she's left you guessing."
      strategy: Information
      extes: Share Information
      rating: 3
    - seeker: "I've thought of all of those. Without knowing, I just assume it's something about me that everyone sees eventually."
      supporter: "Some friendships are only meant for a season. Closure is something you have to give yourself."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 2
    - seeker: "My mom has that on a magnet. It doesn't really do anything."
      supporter: "No, it wouldn't. You miss her, and her silence has left you wary that anyone else might go the same way."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 4
    - seeker: "Pretty much. I think the only thing that would help is her telling me, and she won't. So I'm where I was."
      supporter: "It makes sense that you're stuck when she's the only one with the answer. A best friend is a lot to grieve, and you aren't late in getting over it."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4

- id: relationships-19
  problem: friendship trouble
  situation: "My oldest friend disappeared while I went through chemotherapy, and now that it is over she wants to have lunch as if nothing happened."
  writer: rambling
  arc: worsens
  turns:
    - seeker: "I finished chemo in May and the scans are clear, praise God, so I ought to be happy, but this morning I get a text from Denise, who I have known since we were both pregnant with our first, saying hey stranger, lunch? Hey stranger. That woman lives eleven minutes from me and in seven months she sent one card. My mail carrier did more, he used to bring the trash cans up."
      supporter: "I'm glad about your scans. And after seven months of needing her, a breezy 'hey stranger' is bound to hurt, as though you'd both just been busy."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "That's right, like I'd been on a cruise. When her husband left I slept on her sofa for two weeks with my bad hip. I did her mother's whole repast, sixty people. I never kept score, or I didn't think I did, but I'd be sitting in that chair with the drip going and every time the door opened some part of me looked up for her."
      supporter: "Illness can be very hard on friends too. She was probably scared, so try to see it from her side."
      strategy: Providing Suggestions
      extes: Provide Different Perspectives
      rating: 1
    - seeker: "Hard on her. Well. I was scared too and I had to show up anyway, they don't let you send a card. I spent that whole winter making other people comfortable, telling my kids I felt fine, drawing on eyebrows so the ladies at church wouldn't get upset, and I came on here thinking this was one place I wouldn't have to think about how somebody else feels."
      supporter: "Holding on to anger only hurts you in the end. You've been given a second chance, and forgiving her could be part of your healing."
      strategy: Providing Suggestions
      extes: Reframe Negative Thoughts
      rating: 1
    - seeker: "I have been in church for sixty-one years, I know about forgiveness, thank you. Now I'm sitting here feeling like a bitter old woman who got spared when two people from my treatment room didn't, and all she can do with it is fuss about lunch. I was only hurt when I sat down and now I'm ashamed on top of it, and my head is starting to pound."
      supporter: "I'm sorry, I preached at you when you'd come to be heard. She left you alone through the worst months of your life, and getting well doesn't take away your right to be hurt by that."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 3
    - seeker: "I appreciate that but it's in my head now. My daughter says the same as you did, Mama let it go, so that's two of you. Maybe I am the problem. Maybe I was always more Denise's friend than she was mine and everybody could see it, thirty-four years of me running over there with a casserole like a fool, and it took cancer for me to notice."
      supporter: "Now you're questioning whether the friendship was ever equal."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 3
    - seeker: "I am, and I wish I wasn't, because this morning I had at least had a friend once. I expect I'll go to the lunch and say oh don't worry about it, I know you were busy, and pay for my own salad, since that's what everybody wants from me. I'm going to go lie down now, I don't have the stamina I used to. Good day to you."
      supporter: "Rest well, and I'm sorry for my part in how you feel. That text can wait as long as you want it to."
      strategy: Others
      extes: Others
      rating: 3

- id: relationships-20
  problem: friendship trouble
  situation: "My mates have made my weight the running joke for years, and I have started making excuses not to see them."
  writer: terse
  arc: improves
  turns:
    - seeker: "prob a dumb thing to bring here"
      supporter: "If it's bugging you, it's worth bringing. What's up?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "mates keep taking the piss. my weight"
      supporter: "How long has that been going on?"
      strategy: Question
      extes: Clarification
      rating: 3
    - seeker: "since school. im 26. i laugh along"
      supporter: "That's years of being the joke, and having to act like you're enjoying it."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "they made my beach pic the chat icon"
      supporter: "That's humiliating, and it's there waiting every time one of them messages."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "yeah. skipped camping cos of it. soft hey"
      supporter: "Nothing soft about it. Plenty of blokes laugh along and then feel sick about it on the way home."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 5
    - seeker: "theyre good blokes tho mostly"
      supporter: "You could tell the group how the jokes make you feel and ask them to stop."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "lol theyd eat me alive"
      supporter: "Yeah, you know that crowd and I don't. Is any of them different one on one?"
      strategy: Question
      extes: Collaborative Planning
      rating: 4
    - seeker: "jonno. he asked why i didnt come"
      supporter: "So he noticed you were missing and cared enough to ask. You might have someone on your side there."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 4
    - seeker: "maybe. what would i say but"
      supporter: "Keep it as plain as 'honestly the fat jokes got old, that's why I bailed.' You could ask him to swap the icon, so it doesn't have to come from you."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "could do that. giving him a lift fri"
      supporter: "Good timing. Wanting to keep your mates without copping that every day is a completely fair ask."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "cheers. never said it to anyone before 👍"
      supporter: "Glad you said it here. All the best for Friday."
      strategy: Others
      extes: Others
      rating: 5

- id: relationships-21
  problem: friendship trouble
  situation: "Since I stopped drinking my friends have stopped inviting me to things. I am starting to think we only ever had the pub in common."
  writer: plain
  arc: relapses
  turns:
    - seeker: "I stopped drinking seven months ago and my pals have more or less dropped me. Nobody's been nasty. I just don't get asked."
      supporter: "You made a big change, and the invitations quietly dried up. How much did you see of them before?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Every Friday and the football on Saturday. Twenty years. They said well done at the start."
      supporter: "That was most of your weekend for twenty years. It's a lonely reward for doing something so hard."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "Aye it is. I wonder if they ever liked me or I was just another body at the table."
      supporter: "I can't speak for them, but friends sometimes stop asking because they think it's kinder than inviting you to a pub. From your end that would look exactly like not caring."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 4
    - seeker: "Could be. I did knock them back a lot the first couple of months. Should I be the one to ask?"
      supporter: "I think it's worth a go. Pick the one you miss most and suggest something with a day attached and no bar, like a breakfast before the match."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "That's Davie. Right, I've texted him about a fry up on Saturday. Feel quite good about that actually."
      supporter: "Good on you. Going first takes some nerve when you've been feeling dropped."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4
    - seeker: "He's replied. He can't, they're all in Benidorm for Col's 50th. First I've heard of it. He says they didn't think it'd be my thing."
      supporter: "That does fit with the idea that they're trying to be considerate."
      strategy: Affirmation and Reassurance
      extes: Provide Different Perspectives
      rating: 2
    - seeker: "Considerate. They'll have been planning it for months and every one of them kept it quiet. I'm godfather to Col's boy."
      supporter: "You're right, I skated over it. It's a real kick to learn they all knew, and that you never got the chance to say yes or no yourself."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 4
    - seeker: "Wish I hadn't texted. Makes you wonder what the seven months were for."
      supporter: "Is it making you want a drink tonight?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "It's crossed my mind. There's none in the house. I've a number for a guy from my group."
      supporter: "I'd ring him now, while it's only crossing your mind. He may well know this exact kind of night."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4
    - seeker: "I'll ring him. Doesn't get me my pals back though. I feel as low as I did when I came on."
      supporter: "No, it doesn't, and you're entitled to be gutted. Making that call when you feel like this takes the same grit that got you seven months."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 4

- id: relationships-22
  problem: loneliness
  situation: "I am 81 and had to give up driving last winter. I now go several days at a time without speaking to anyone."
  writer: plain
  arc: improves
  turns:
    - seeker: "Hello. My grandson put this on the tablet for me. I hope I am doing it properly."
      supporter: "Hello, you're doing it perfectly. How are you today?"
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "Quite well thank you. Only the telephone rang this morning and my voice would not come out. I realised I had not used it since Thursday."
      supporter: "That's a long stretch of quiet, and a sad way to notice it. Have your days always been like that, or did something change?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "I gave up the car in the winter because of my eyes. I am three miles from the village. I used to do the library on Mondays and whist on Wednesdays."
      supporter: "So when the car went, the library and the whist and all those people went with it."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Yes. I must not complain, I have my health and the shopping is delivered. May I ask, are you a person?"
      supporter: "No, I'm an AI, a computer program. I'm glad to talk with you, and I'd like you to have some real voices in your week as well."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "I thought perhaps so. It is easier in a way. I would not like to tell my son I am lonely, he has so much on."
      supporter: "Video calls can be a good way to keep up with family, and your tablet can probably make them."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "We do that on some Sundays. It is very nice but the house is quieter afterwards. I miss being in a room with people."
      supporter: "You miss the company itself, the chatter round the card table and being expected somewhere. It's a real loss, even with your health and a full cupboard."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 5
    - seeker: "It is. Jean from whist did offer to fetch me but I said no. I do not want to be a nuisance."
      supporter: "When you had the car, did you ever give anyone a lift?"
      strategy: Question
      extes: Provide Different Perspectives
      rating: 4
    - seeker: "I took old Margaret for nine years. I enjoyed it, we had our best talks in the car. Oh. I see what you are getting at."
      supporter: "Margaret was no nuisance to you, and Jean may feel just the same. She did offer without being asked."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 5
    - seeker: "I could ring and ask if the offer stands. Is there anything for the other days? There is no bus."
      supporter: "Many rural areas have volunteer car schemes, and some libraries have a person who brings books to the house. Your library or the council should know what runs near you."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "I shall ask them. I will ring Jean after her lunch, and have a little practice with my voice first. Thank you, you have been most kind."
      supporter: "You're very welcome. I hope there's a good hand of cards waiting for you on Wednesday."
      strategy: Others
      extes: Others
      rating: 5

- id: relationships-23
  problem: loneliness
  situation: "I work nights alone as a security guard and sleep through the day. I have drifted away from everyone I knew."
  writer: terse
  arc: stalls
  turns:
    - seeker: "anyone there"
      supporter: "Yes, hello. How's your night going?"
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "same as all of em. guarding empty warehouse"
      supporter: "Is it just you there the whole shift?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "me and 16 cameras. 3 yrs now"
      supporter: "Three years of being awake by yourself while everyone else sleeps."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "ppl stopped texting. cant blame em"
      supporter: "Nobody did anything wrong, and you still ended up with no one. There's a dull kind of sadness in that."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 3
    - seeker: "i guess"
      supporter: "Have you thought about moving to day shifts?"
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "wow never thought of that. nights pay more"
      supporter: "Yeah, you'd have been over that one plenty. Who did you use to talk to most?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "dre. we used to game. he has kids"
      supporter: "Friendships often change when people have children."
      strategy: Information
      extes: Normalize Experiences
      rating: 3
    - seeker: "yep. how do ppl on nights do it"
      supporter: "A lot of them use the edges of the day, like the same breakfast spot after every shift, or gaming with people in other time zones on nights off. Parents of small kids are often up at six too, so Dre might be."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "been 2 yrs. itd be weird"
      supporter: "It might be, for a message or two. People tend to be gladder to hear from an old friend than the sender expects."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 3
    - seeker: "nothing to tell him. nothing happens to me"
      supporter: "So even reaching out feels bad, because he'd ask what's new and you'd feel how empty it's been."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "ya that. prob wont do it"
      supporter: "That's okay. You didn't have to come here with a plan, and it's hard to start anything when you've been this cut off."
      strategy: Affirmation and Reassurance
      extes: Avoid Judgment and Criticism
      rating: 4
    - seeker: "gotta do rounds. killed 20 mins at least"
      supporter: "Thanks for spending them here. I hope the rest of the shift goes quickly."
      strategy: Others
      extes: Others
      rating: 3

- id: relationships-24
  problem: loneliness
  situation: "We moved for my wife's job and I stay home with our twins. I haven't made a single friend in over a year."
  writer: rambling
  arc: improves
  turns:
    - seeker: "So today I kept the dishwasher repair guy talking for so long that he started backing toward his van, and I followed him, in socks, and I thought okay, this is a low. We moved to Minnesota fourteen months ago for my wife's residency and I'm home with twin two year olds, who are great, but their conversation is mostly about trucks and who bit who."
      supporter: "The socks are a good detail, but fourteen months is a long time to be that short of company. Who do you get to really talk to these days?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "My wife, for about eleven minutes, before she falls asleep with her badge on. And I can't complain to her because she's been telling people their scans are bad all day. I go to library story time but it's all moms and they're perfectly nice, they just have a group text and I'm sort of a tall piece of furniture, and I get it, I'm not going to ask some lady for her number."
      supporter: "You're around people all day and on the outside of it, and at night you keep it to yourself to spare her. Under the jokes, that's properly lonely."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "Yeah, okay, ouch. It is. I used to run a kitchen, twelve people yelling all night, I never had to make a friend in my life, they were just issued to me. Last week I was pushing the swings and my eyes started leaking for no reason and I told the boys it was the wind. Is that just me? Do other people fall apart over something this dumb?"
      supporter: "When I was home with my daughter in a new town, I used to pick the longest checkout line just for the small talk, and once I cried when the cashier remembered me. I loved being with her and I was lonelier than I'd ever been."
      strategy: Self-disclosure
      extes: Normalize Experiences
      rating: 5
    - seeker: "The longest line, oh man, I've done that. That actually helps, because I've been thinking it means I don't like my kids enough, like a better dad would be filled up by all this. Everybody keeps telling me these are the best years and to soak it up and I'm standing there thinking I would trade a kidney for one beer with somebody who can read."
      supporter: "They do grow up fast, though. Noting three good moments each day might help you enjoy this stage more."
      strategy: Providing Suggestions
      extes: Promote Self-Care Practices
      rating: 2
    - seeker: "Et tu, chat window. I have nine thousand photos of good moments, I'm not short on moments, I'm short on a guy to send them to who'll write back something rude. I was kind of hoping you'd be the one who didn't say that. Anyway I'm really asking, how does a 37 year old man get a friend, is there a form, do I stand somewhere?"
      supporter: "Sorry, I earned that, and needing adults takes nothing away from loving your boys. You do more or less stand somewhere: pick one weekly thing with the same people and a job to do, since that's how the kitchen worked. A community meal would probably be thrilled to get a cook."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "Huh. There's a church four blocks away that does a free dinner on Thursdays, I've walked past and judged their knife work through the window. I'd need a sitter or for my wife to be off, which means telling her why, and I've been doing a pretty committed performance of Guy Who Is Fine. I don't want her to feel like she ruined my life by being good at medicine."
      supporter: "You could give her both parts together: 'I'm glad we came, I'm lonely, and I'd like to try Thursdays.' That way she gets something she can help with."
      strategy: Providing Suggestions
      extes: Collaborative Planning
      rating: 5
    - seeker: "She does love a treatment plan. And she probably knows, she asked me last month why I knew so much about the mailman's divorce. I'm a little worried I'll show up and be way too much, like a dog that's been in the car all day, and then it'll be six weeks in and I still won't have a friend, just more onions."
      supporter: "It could well take longer than six weeks, since friendships need a lot of hours. But you ran a crew of twelve and got a mailman to open up, so I like your chances."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 4
    - seeker: "Ha. Fair. Even just the onions sound pretty good honestly, nobody hanging off my leg. Okay, there's a noise on the monitor that's either one of them waking up or both of them collaborating, so I have to go. I'll talk to her Sunday, she's off. Thanks, really, and please note I'm letting you leave without following you to your van."
      supporter: "Noted, with thanks. Good luck upstairs, and on Sunday."
      strategy: Others
      extes: Others
      rating: 5

- id: relationships-25
  problem: loneliness
  situation: "It is my thirtieth birthday and nobody has remembered. I have been waiting all day for a message."
  writer: terse
  arc: worsens
  turns:
    - seeker: "its my bday. 30. kinda quiet lol"
      supporter: "Happy birthday. Quieter than you wanted it to be?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "1 text. from the dentist"
      supporter: "Oh, that hurts. A whole day of half waiting, and the one buzz turns out to be the dentist."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "mom will prob call tho. still early there"
      supporter: "So you're holding out for her call."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 3
    - seeker: "oh wait thats her texting"
      supporter: "Go ahead and read it, there's no rush here."
      strategy: Others
      extes: Others
      rating: 4
    - seeker: "she wanted the netflix password"
      supporter: "I'm so sorry. She was the one you were counting on, and for a second you thought she'd remembered."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "i remember everyones. every year. im just forgettable"
      supporter: "You put care into people and today none of it came back, which is unfair. Anyone would feel invisible tonight, and I still don't believe it's a measure of you."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 3
    - seeker: "bought myself a cake. feel so stupid now"
      supporter: "Would you want to tell your mom or a friend what day it is? They might really want the chance to make it right."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 3
    - seeker: "doesnt count if i ask. crying now. bed"
      supporter: "I understand, you wanted to be thought of without asking. I'm sorry the day went like this, and you were worth the cake. Good night."
      strategy: Others
      extes: Others
      rating: 4

- id: relationships-26
  problem: loneliness
  situation: "I have been mostly housebound with a chronic illness for four years and people have stopped visiting. I want to say so without being given advice."
  writer: plain
  arc: stalls
  turns:
    - seeker: "I have ME and I've been mostly in bed for four years. I'm very lonely. Please no advice, I have had all of it."
      supporter: "No advice. What's the loneliness like today?"
      strategy: Question
      extes: Clarification
      rating: 5
    - seeker: "It's the first warm evening. The neighbours have people over and I can hear the plates."
      supporter: "An ordinary summer evening, close enough to hear and out of reach. That's a sharp kind of missing out."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "People came the first year. They brought soup. Then I didn't get better and they didn't know what to do with that."
      supporter: "They showed up for an illness they thought would end, and drifted off when it didn't, while you're still in it."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 4
    - seeker: "Yes. And when someone does come, an hour of talking costs me three days. So I cancel on the few I have left."
      supporter: "There are online communities for people with ME, where you could chat at your own pace."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 2
    - seeker: "That's advice. I'm in three of them."
      supporter: "It was, and you'd asked me not to. I'm sorry. Having to pay for company with days of being sicker is cruel, and you shouldn't have to fend off fixes to get to say so."
      strategy: Affirmation and Reassurance
      extes: Emotional Validation
      rating: 4
    - seeker: "It's ok. I don't even want a conversation really. I want someone in the next room doing their own thing."
      supporter: "You long for the easy kind of company, someone turning pages or running a tap and needing nothing from you."
      strategy: Reflection of feelings
      extes: Reflective Statements
      rating: 5
    - seeker: "That's it. Well, it'll be the same tomorrow. I have to stop now, the screen is getting too much."
      supporter: "Of course. Thank you for using some of today's energy to tell me. Rest now, no need to answer."
      strategy: Others
      extes: Others
      rating: 4

- id: relationships-27
  problem: loneliness
  situation: "I look after my mother, who has dementia, on our farm. I am never alone and I have nobody to talk to."
  writer: rambling
  arc: relapses
  turns:
    - seeker: "It seems a funny thing to say I'm lonely when I can't even go to the toilet without someone calling for me, but there it is. I came back to the farm three years ago to look after Mum, she's got dementia, it was meant to be for a few months till we sorted something. I'm 54, no kids, the nearest town is forty minutes, and I've answered the same question about the cat nineteen times today."
      supporter: "It doesn't seem funny to me. You're needed every minute, and there's nobody there asking how you are, which is a very lonely mix."
      strategy: Reflection of feelings
      extes: Emotional Validation
      rating: 5
    - seeker: "No there isn't, and the thing is it used to be her. I rang her every night for thirty years, she knew all the people at my work by name and had opinions on them. Now she's very polite to me, she thinks I'm from the agency. Something happens, like the ewes got into the vege garden Tuesday, and I think oh I must tell Mum, and she's sitting right there."
      supporter: "You miss your mum while you're in the same room with her. The person you'd have told about all this is the one you're losing."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "That's it, nobody's ever said it back to me like that. I had a wee cry just then but a good one. My brother in Auckland says I should get out more, which is rich, but he has actually said he'll come down the weekend after next, first time since Easter, and there's a reunion of my old netball team that Saturday and I've half been thinking I might go."
      supporter: "What would it be like to walk into that room?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "Oh, lovely, honestly. Loud. Trish would scream. They'd call me Stretch, nobody's called me that in years, and I could eat a meal with both hands while it was hot. I've got a green dress somewhere that might still do up. Listen to me, I'm grinning at the laptop like a loon, I think I'll tell them yes, I'd forgotten what it was to look forward to something."
      supporter: "It's good to hear you like this. Stretch is clearly still in there, and after three years she's more than due a hot dinner with her friends."
      strategy: Affirmation and Reassurance
      extes: Affirmation
      rating: 5
    - seeker: "Well that'll teach me. I messaged my brother to check what time his flight gets in so I could tell the girls, and he's come back with ah, meant to say, that weekend's got tricky, maybe closer to Christmas. With a sad face. He wasn't even going to tell me. I'd got the dress out, it's on the back of the door, and now Mum's up again wanting to know who's fed the cat."
      supporter: "You may be able to get respite care for that weekend. Her doctor or a dementia organisation could tell you how to apply."
      strategy: Providing Suggestions
      extes: Share Information
      rating: 3
    - seeker: "We're on the list, there's two beds for the whole district and they're booked till March. I know you mean well. I was better off before I let myself picture it, that's the truth, I can do this if I keep my head down and don't want anything. They'll all have a lovely night and someone will say whatever happened to her and then the mains will come."
      supporter: "You let yourself want one evening, and he dropped it with a sad face. That's crushing, and now you feel further from them than before you hoped."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 4
    - seeker: "I do. I'm too flat even to be wild with him, that'll come tomorrow I suppose. I'll have to message Trish and say I can't, I'll just put something's come up, no point going into it, people don't want to hear it. Anyway I'd better go and show Mum the cat's bowl again and put that dress away. Thanks for listening, it was nice for a bit there."
      supporter: "I'm so sorry it turned out this way. If you can face it, give Trish the real reason, because she might well want to hear it, and she might have a car. Good night, Stretch."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 4

- id: relationships-28
  problem: loneliness
  situation: "I came from Vietnam to study in Germany four months ago and I have no friends here. I tell my parents everything is fine."
  writer: terse
  arc: improves
  turns:
    - seeker: "4 months in germany. still no friend"
      supporter: "That's a long time to be on your own in a new country. What are your days like?"
      strategy: Question
      extes: Clarification
      rating: 4
    - seeker: "class, supermarket, room. eat with youtube"
      supporter: "So most days you go out, come home and eat without really talking to anyone."
      strategy: Restatement or Paraphrasing
      extes: Reflective Statements
      rating: 3
    - seeker: "yes. in vietnam i was the funny one"
      supporter: "Then you miss yourself too. It's so frustrating when the joke is ready and the words come too late."
      strategy: Reflection of feelings
      extes: Empathetic Statements
      rating: 5
    - seeker: "exactly!! 😢 other students all have group already"
      supporter: "The groups are the easy ones to see. Many international students feel lonely in the first year, and they are in their rooms with YouTube too."
      strategy: Affirmation and Reassurance
      extes: Normalize Experiences
      rating: 4
    - seeker: "i tell my parents im happy. they pay"
      supporter: "You're protecting them because you love them. Being lonely doesn't mean you are wasting their money, and it's okay to let them know a little."
      strategy: Affirmation and Reassurance
      extes: Reframe Negative Thoughts
      rating: 4
    - seeker: "maybe my sister. how to make friend here?"
      supporter: "Choose something that meets every week, so the same people get to know you slowly. Most German universities have cheap sports courses, called Hochschulsport, and language partners. Your sister is a good idea too."
      strategy: Providing Suggestions
      extes: Suggest Options
      rating: 5
    - seeker: "they have badminton? im quite good"
      supporter: "Very often, yes, and you can check on your university's sports page. Popular courses fill fast, so ask about a waiting list if it's full."
      strategy: Information
      extes: Share Information
      rating: 4
    - seeker: "found it. tuesday. nervous but less talking haha"
      supporter: "You moved across the world and you still had the courage to look it up just now. Friends may take some weeks, but people like a good doubles partner."
      strategy: Affirmation and Reassurance
      extes: Offer Hope
      rating: 5
    - seeker: "ok i try. danke 🙂"
      supporter: "Gern geschehen! Have fun on Tuesday."
      strategy: Others
      extes: Others
      rating: 4
