### Buttons that every game shares.

button-back = ↩ Назад
button-undo = ↩ Отмена
button-resign = 🏳 Сдаться
