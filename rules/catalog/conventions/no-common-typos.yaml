version: 1
id: no-common-typos
summary: Fix spelling mistakes and typos, such as "recieve" and "seperate".
why: A misspelled word cannot be found by searching for it.
advice: Correct the spelling.
severity: note
exclude: ['**/testdata/**', '**/*locale*/**', '**/{CHANGELOG*,*.lock,*-lock.*,go.sum}']
rule:
  each: line
  forbid: lower(trim(line.text)) matches `(^|[\s"'(])(` + options.words + ")"
  options:
    words: "accross|acheiv|adress\\b|alredy|aquire|arguement|assosiat|asyncronous|availabe|availible|avaliable|becuase|begining|calulat|comming|commited|compatab|configration|configuraton|\
      containg|correspondig|defualt|definately|dependanc[iy]|descripton|diffrent|doesnt\\b|enviroment|excecut|existance|explicitely|folowing|funtion|funciton|garantee|handeling|heigth|immediatly|implemention|\
      infomation|initalis|initaliz|intial|lenght|mesage|neccessar|occured|occurence|ommit|overriden|paramater|paramter|perfom|prefered|preffer|priviledg|proccess|\
      recieve|recomend\\b|refered|relevent|reponse|requst|resouce|responce|retreiv|retrive|seperat|shoud\\b|similiar|specifed|succesful|successfull\\b|sucess(ful|\\b)|suport(ed|s)?\\b|supress|teh\\b|threshhold|\
      transfered|unecessar|unkown|untill\\b|usefull|wich\\b|widht|withing\\b|writting"
examples:
  - {bad: '// Recieve one message.', good: '// Receive one message.', path: store.js}
