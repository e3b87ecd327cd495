// Appended to a replay page: works its controls, and leaves what it saw in the title.
{
    const byId = id => document.getElementById(id);
    const press = key =>
        document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles : true}));
    const seen = [], pictures = new Set();
    const look = () => {
        seen.push(byId('clock').textContent);
        pictures.add(byId('map').toDataURL());
    };
    look();
    press('ArrowRight');
    look();
    press('End');
    look();
    byId('back').click();
    look();
    Object.assign(byId('slider'), {value : 1}).dispatchEvent(new Event('input'));
    look();
    press(' ');
    setTimeout(() => {
        look();
        const fits = document.documentElement.scrollWidth <= innerWidth;
        document.title =
            `${seen}; ${pictures.size} pictures; fits ${fits}; injected ${window.injected}`;
    }, 5000);
}
