id: final-newline
summary: End a file with a newline.
rule: {each: file, require: 'file.content endsWith "\n"'}
