Mail: i-mail
